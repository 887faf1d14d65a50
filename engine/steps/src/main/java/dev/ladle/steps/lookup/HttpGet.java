package dev.ladle.steps.lookup;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.Encodings;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.WebAccess;
import dev.ladle.engine.web.WebLimits;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.steps.web.Argument;
import dev.ladle.steps.web.Endpoint;
import dev.ladle.steps.web.ResponseFields;
import dev.ladle.steps.web.RowCalls;
import dev.ladle.steps.web.SocketSettings;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.List;

@Step(
        id = "HTTP",
        title = "HTTP client",
        folder = Folder.LOOKUP,
        help = "Sends a GET request for each incoming row, and adds the response to the row.",
        inert = "closeIdleConnectionsTime")
public record HttpGet(
        @Setting(tag = "", label = "Address", tab = "Request")
        Endpoint endpoint,

        @Setting(
                tag = "encoding",
                label = "Encoding",
                help = "Of a response that names none. UTF-8 if empty.",
                kind = Kind.ENCODING,
                initial = "UTF-8")
        String encoding,

        @Setting(tag = "result", label = "Response", section = "Response")
        ResponseFields response,

        @Setting(tag = "lookup/arg", label = "Query parameters", tab = "Fields")
        List<Argument> parameters,

        @Setting(tag = "lookup/header", label = "Headers") List<Argument> headers,
        @Setting(tag = "", label = "Access", tab = "Access") WebAccess access,

        @Setting(tag = "", label = "Time-outs", tab = "Limits")
        SocketSettings timeouts,

        @Setting(tag = Setting.LADLE, label = "Limits") WebLimits limits)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(response.fields(inputs.variables()));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public Operator open(StepContext context) {
        Charset charset = Encodings.named(context.expand(encoding));
        WebOptions options = timeouts.options(access, limits, context);
        return new RowCalls(context, options, "HTTP001", response.fields(context.variables()), (row, client) -> {
            URI url = Urls.with(endpoint.of(row, context.variables()), List.of(), row.pairs(parameters));
            return response.fetch(client, new WebRequest("GET", url, row.pairs(headers), null), charset, true);
        });
    }
}

package dev.ladle.steps.lookup;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.web.WebClient;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.steps.web.RowCalls;
import java.util.List;

@Step(
        id = "WebServiceAvailable",
        title = "Check if webservice is available",
        folder = Folder.LOOKUP,
        help = "Adds a Boolean that says whether the URL in a field answers a GET with a status below 400.")
public record WebServiceAvailable(
        @Setting(tag = "urlField", label = "URL field", kind = Kind.FIELD, required = true)
        String urlField,

        @Setting(
                tag = "connectTimeOut",
                label = "Connection time-out (ms)",
                help = "0 waits for ever.",
                kind = Kind.VARIABLE_TEXT,
                initial = "10000")
        String connectTimeout,

        @Setting(tag = "readTimeOut", label = "Read time-out (ms)", kind = Kind.VARIABLE_TEXT, initial = "10000")
        String readTimeout,

        @Setting(
                tag = "resultfieldname",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                required = true)
        String resultField)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.main().plus(added());
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public Operator open(StepContext context) {
        WebOptions options = new WebOptions().timeouts(connectTimeout, readTimeout, context);
        return new RowCalls(
                context,
                options,
                "WebServiceAvailable001",
                added(),
                (row, client) -> List.of(answers(row, client, context)));
    }

    private boolean answers(RowCalls.Row row, WebClient client, StepContext context) {
        if (row.textOrEmpty(urlField).isBlank()) {
            throw new LadleException("The URL is empty.");
        }
        try {
            return client.send(WebRequest.get(row.url(urlField)), response -> response.status() < 400);
        } catch (LadleException e) {
            context.checkpoint();
            context.log().detailed(LadleException.describe(e));
            return false;
        }
    }

    private List<Field> added() {
        return List.of(Field.of(resultField, ValueType.BOOLEAN));
    }
}

package dev.ladle.jobs.conditions;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.web.Urls;
import dev.ladle.engine.web.WebClient;
import dev.ladle.engine.web.WebOptions;
import dev.ladle.engine.web.WebRequest;
import dev.ladle.engine.web.WebResponse;

@Entry(
        id = "WEBSERVICE_AVAILABLE",
        title = "Check webservice availability",
        folder = EntryFolder.CONDITIONS,
        help = "Succeeds if a URL answers a GET with a status below 400.")
public record WebServiceAnswers(
        @Setting(tag = "url", label = "URL", kind = Kind.VARIABLE_TEXT, required = true)
        String url,

        @Setting(
                tag = "connectTimeOut",
                label = "Connection time-out (ms)",
                help = "0 waits for ever.",
                kind = Kind.VARIABLE_TEXT,
                initial = "10000")
        String connectTimeout,

        @Setting(tag = "readTimeOut", label = "Read time-out (ms)", kind = Kind.VARIABLE_TEXT, initial = "10000")
        String readTimeout)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) {
        WebRequest request = WebRequest.get(Urls.of(url, context.variables()));
        WebClient client = context.own(
                new WebClient(new WebOptions().timeouts(connectTimeout, readTimeout, context), context.log()));
        int status = client.send(request, WebResponse::status);
        if (status >= 400) {
            throw new LadleException(Urls.shown(request.url()) + " answers with status " + status + ".");
        }
        return previous.succeeded();
    }
}

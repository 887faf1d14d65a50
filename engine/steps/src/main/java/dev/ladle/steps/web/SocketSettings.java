package dev.ladle.steps.web;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.web.WebAccess;
import dev.ladle.engine.web.WebLimits;
import dev.ladle.engine.web.WebOptions;

/** The time-outs of HTTP client and HTTP post. Nest it with an empty tag. */
public record SocketSettings(
        @Setting(
                tag = "connectionTimeout",
                label = "Connection time-out (ms)",
                help = "0 or -1 waits for ever; 30000 if empty.",
                kind = Kind.VARIABLE_TEXT,
                initial = "10000")
        String connect,

        @Setting(
                tag = "socketTimeout",
                label = "Read time-out (ms)",
                help = "The longest that the server may stay silent. 0 or -1 waits for ever; 600000 if empty.",
                kind = Kind.VARIABLE_TEXT,
                initial = "10000")
        String read) {

    public WebOptions options(WebAccess access, WebLimits limits, Environment environment) {
        return access.applyTo(limits.options(environment), environment).timeouts(connect, read, environment);
    }
}

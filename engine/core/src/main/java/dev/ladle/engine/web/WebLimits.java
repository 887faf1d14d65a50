package dev.ladle.engine.web;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.time.Duration;

/** What Ladle adds to every step that calls the web. Nest it with the tag {@link Setting#LADLE}. */
public record WebLimits(
        @Setting(
                tag = "retries",
                label = "Retries",
                help = "After no connection or status 429 or 503. Requests that are safe to repeat, such as GET, are"
                        + " also tried again after a time-out or status 502 or 504.",
                kind = Kind.VARIABLE_TEXT,
                absent = "0")
        String retries,

        @Setting(
                tag = "retry_delay",
                label = "First retry after (ms)",
                help = "Doubles with each retry. A server's Retry-After comes first.",
                kind = Kind.VARIABLE_TEXT,
                absent = "1000")
        String retryDelay,

        @Setting(tag = "largest_response", label = "Largest response (MB)", kind = Kind.VARIABLE_TEXT, absent = "256")
        String largestResponse,

        @Setting(
                tag = "keep_cookies",
                label = "Keep cookies between rows",
                help = "Otherwise they last for one request and its redirects.")
        boolean keepsCookies) {

    public WebOptions options(Environment environment) {
        return new WebOptions()
                .retries(
                        environment.wholeNumber("number of retries", retries, 0),
                        Duration.ofMillis(environment.wholeNumber("retry delay", retryDelay, 0)))
                .largestResponse(environment.wholeNumber("largest response", largestResponse, 256))
                .keepingCookies(keepsCookies);
    }
}

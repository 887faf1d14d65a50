package dev.ladle.steps.web;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.web.Urls;
import java.net.URI;

/** Where a web step sends its requests. Nest it with an empty tag. */
public record Endpoint(
        @Setting(tag = "url", label = "URL", kind = Kind.VARIABLE_TEXT, appliesIf = "!inField", required = true)
        String url,

        @Setting(tag = "urlInField", label = "Take the URL from a field")
        boolean inField,

        @Setting(tag = "urlField", label = "URL field", kind = Kind.FIELD, appliesIf = "inField", required = true)
        String field) {

    public URI of(RowCalls.Row row, Variables variables) {
        return inField ? row.url(field) : Urls.of(url, variables);
    }
}

package dev.ladle.engine.document;

import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;

/** A variable that a caller may set, and its value if none does. */
public record Parameter(
        @Setting(tag = "name", label = "Parameter", required = true)
        String name,

        @Setting(tag = "default_value", label = "Default value")
        String defaultValue,

        @Setting(tag = "description", label = "Description") String description) {
    public static final String PATH = "parameters/parameter";

    static Parameter read(Element element) {
        return new Parameter(element.text("name"), element.text("default_value"), element.text("description"));
    }
}

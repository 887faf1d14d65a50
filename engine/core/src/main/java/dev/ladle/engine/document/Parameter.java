package dev.ladle.engine.document;

import dev.ladle.engine.Spelling;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Set;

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

    /** A sentence for each name that the file does not declare. */
    public static List<String> undeclared(Document document, Set<String> names) {
        List<String> declared =
                document.parameters().stream().map(Parameter::name).toList();
        return names.stream()
                .filter(name -> !declared.contains(name))
                .map(name -> "The file declares no parameter '" + name + "'." + Spelling.hint(name, declared))
                .toList();
    }
}

package dev.ladle.designer.variables;

import dev.ladle.engine.Homes;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** A variable that a file uses, with the value that it has unless the user sets another. */
record UsedVariable(String name, String value, String origin) {
    /** Without the parameters, and without the internal variables, which a run sets itself. Reads the disk. */
    static List<UsedVariable> in(Document document, Set<String> also) throws IOException {
        Set<String> names = new TreeSet<>(also);
        collect(document.root(), names);
        document.parameters().forEach(parameter -> names.remove(parameter.name()));
        names.removeIf(name -> name.startsWith("Internal."));
        Map<String, String> file = PropertiesText.read(Homes.kettleProperties()).values();
        return names.stream()
                .map(name -> {
                    String property = name.isEmpty() ? null : System.getProperty(name);
                    return property != null
                            ? new UsedVariable(name, property, "Java property")
                            : new UsedVariable(
                                    name,
                                    file.getOrDefault(name, ""),
                                    file.containsKey(name) ? "kettle.properties" : "Not set");
                })
                .toList();
    }

    private static void collect(Element element, Set<String> names) {
        if (element.children().isEmpty()) {
            names.addAll(Variables.NONE.unsetIn(element.text()));
        }
        element.children().forEach(child -> collect(child, names));
    }
}

package dev.ladle.steps.insight;

import dev.ladle.engine.document.Transformation;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a small transformation from its steps' tags. */
final class Sketch {
    private final StringBuilder steps = new StringBuilder();
    private final StringBuilder hops = new StringBuilder();

    Sketch step(String name, String type, String tags, String... sources) {
        steps.append(
                "<step><name>%s</name><type>%s</type>%s<GUI><draw>Y</draw></GUI></step>".formatted(name, type, tags));
        for (String source : sources) {
            hops.append("<hop><from>%s</from><to>%s</to><enabled>Y</enabled></hop>".formatted(source, name));
        }
        return this;
    }

    /** Each field is a name and a type, such as {@code id:Integer}. */
    Sketch csv(String name, Object file, String... fields) {
        return step(
                name,
                "CsvInput",
                "<filename>" + file + "</filename><separator>,</separator><header>N</header><fields>"
                        + Stream.of(fields)
                                .map(field -> "<field><name>" + field.replace(":", "</name><type>") + "</type></field>")
                                .collect(Collectors.joining())
                        + "</fields>");
    }

    Sketch sort(String name, String key, String... sources) {
        return step(
                name,
                "SortRows",
                "<fields><field><name>" + key + "</name><ascending>Y</ascending></field></fields>",
                sources);
    }

    Sketch sum(String name, String key, String subject, String... sources) {
        return step(
                name,
                "GroupBy",
                (key.isEmpty() ? "" : "<group><field><name>" + key + "</name></field></group>")
                        + "<fields><field><aggregate>total</aggregate><subject>" + subject
                        + "</subject><type>SUM</type></field></fields>",
                sources);
    }

    Sketch join(String name, String first, String second, String key) {
        return step(
                name,
                "MergeJoin",
                "<step1>" + first + "</step1><step2>" + second + "</step2><keys_1><key>" + key
                        + "</key></keys_1><keys_2><key>" + key + "</key></keys_2>",
                first,
                second);
    }

    Transformation build() {
        return Transformation.parse("<transformation><info><name>sketch</name></info><order>" + hops + "</order>"
                + steps + "</transformation>");
    }
}

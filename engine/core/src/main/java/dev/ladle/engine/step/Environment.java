package dev.ladle.engine.step;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.file.ClientFileNames;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.variable.Variables;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the settings of a step or entry are interpreted against, in a run or in the designer. */
public interface Environment {
    /** The transformation or job that holds the settings. */
    Document document();

    Variables variables();

    static Environment of(Document document, Variables variables) {
        record Fixed(Document document, Variables variables) implements Environment {}
        return new Fixed(document, variables);
    }

    default String expand(String text) {
        return variables().expand(text);
    }

    /** Expands a regular expression, in which a value from a query matches only itself. */
    default String expandPattern(String text) {
        return variables().expandToParts(text).stream()
                .map(part -> part.fromQuery() ? Pattern.quote(part.text()) : part.text())
                .collect(Collectors.joining());
    }

    /** The file that an expanded name stands for. Relative names start from the run's {@code user.dir}. */
    default Location locate(String name) {
        ClientFileNames.requireSafe(name, variables());
        return Location.of(name, Path.of(variables().get("user.dir").orElse("")), variables());
    }

    default long wholeNumber(String what, String setting, long ifBlank) {
        return variables().wholeNumber(what, setting, ifBlank);
    }
}

package dev.ladle.engine.file;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.variable.Variables;
import java.util.Locale;
import java.util.regex.Pattern;

/** Keeps a value from a client's query from leading to other files than the flow's author meant. */
public final class ClientFileNames {
    /** These part a path, start an address, or are decoded or expanded later. */
    private static final Pattern STRUCTURE = Pattern.compile("[/\\\\:!%$\\p{Cntrl}]");

    private static final Pattern DOTS = Pattern.compile("(^|[/\\\\])\\.\\.?($|[/\\\\])");

    private ClientFileNames() {}

    /** The name may have come through a field, so the values are looked for in its text. */
    public static void requireSafe(String name, Variables variables) {
        for (String sent : variables.queryValues()) {
            String value = sent.strip();
            if (!value.isEmpty()
                    && !variables.vouchesFor(sent)
                    && leadsElsewhere(name.strip().toLowerCase(Locale.ROOT), value.toLowerCase(Locale.ROOT))) {
                throw new LadleException(
                        "The value " + RowErrors.quote(value) + " from the query cannot stand in this"
                                + " file name. It may be only part of a name, with no . or .. folder and none of / \\ : ! % $.");
            }
        }
    }

    private static boolean leadsElsewhere(String name, String value) {
        return name.equals(value)
                || (name.contains(value) && STRUCTURE.matcher(value).find())
                || (DOTS.matcher(value).find() && DOTS.matcher(name).find());
    }
}

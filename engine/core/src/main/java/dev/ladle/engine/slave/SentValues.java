package dev.ladle.engine.slave;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.variable.Variables;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Chooses the variables and parameters that go to a server with a flow. */
final class SentValues {
    private static final Pattern OF_THIS_MACHINE = Pattern.compile(
            "(java|javax|jdk|sun|os|user|file|native|std(in|out|err)|Internal\\.Kettle|Ladle)\\..*|(line|path)\\.separator|KETTLE_(HOME|SHARED_OBJECTS)");

    private SentValues() {}

    /**
     * Those that were set for this run, and of kettle.properties only those that the flows name: the rest of it may hold
     * passwords that are none of the server's business.
     *
     * @param flows the text of all that is sent
     */
    static Map<String, String> variables(Variables variables, String flows) {
        Variables standing = Homes.variables();
        Map<String, String> left = new HashMap<>(variables.all());
        left.keySet().removeIf(OF_THIS_MACHINE.asMatchPredicate());
        Map<String, String> sent = new HashMap<>(left);
        sent.entrySet().removeIf(variable -> standing.get(variable.getKey()).equals(Optional.of(variable.getValue())));
        left.keySet().removeAll(sent.keySet());
        for (String text = flows + "\n" + String.join("\n", sent.values()); !text.isEmpty(); ) {
            StringBuilder further = new StringBuilder();
            for (String name : List.copyOf(left.keySet())) {
                if (isNamedIn(text, name)) {
                    String value = Objects.requireNonNull(left.remove(name));
                    sent.put(name, value);
                    further.append(value).append('\n');
                }
            }
            text = further.toString();
        }
        sent.keySet()
                .forEach(name -> refuseClients(name, variables.getMarked(name).orElse("")));
        return sent;
    }

    /** The server would take such a value as coming from this account, and paste it into SQL or a script. */
    static void refuseClients(String name, String marked) {
        if (Variables.NONE.expandToParts(marked).stream().anyMatch(Variables.Part::fromQuery)) {
            throw new LadleException("The value of '" + name
                    + "' came from a client that may not run code of its own, so it cannot go to a remote run.");
        }
    }

    /** As a whole word, since a script names a variable in quotes. */
    private static boolean isNamedIn(String text, String name) {
        return text.contains(name)
                && Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "(?![\\w.])")
                        .matcher(text)
                        .find();
    }
}

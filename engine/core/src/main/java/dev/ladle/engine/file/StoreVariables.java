package dev.ladle.engine.file;

import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.variable.Variables;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The variables that say where a store is and who asks. One that a client's query made up does not count. */
public final class StoreVariables {
    private final Variables variables;
    private final Set<String> trusted;

    public StoreVariables(Variables variables) {
        this.variables = variables;
        this.trusted = variables.forPrograms().keySet();
    }

    /** The first of these that has a value, or empty. It may be obfuscated or a stored secret. */
    public String get(String... names) {
        return firstOf(names, name -> trusted.contains(name) ? Passwords.resolve("${" + name + "}", variables) : "");
    }

    /** As {@link #get}, and failing that from the process's environment. */
    public String orEnvironment(String... names) {
        String value = get(names);
        return value.isEmpty() ? firstOf(names, name -> System.getenv().getOrDefault(name, "")) : value;
    }

    private static String firstOf(String[] names, UnaryOperator<String> lookUp) {
        return Stream.of(names)
                .map(lookUp)
                .filter(value -> !value.isBlank())
                .findFirst()
                .orElse("");
    }
}

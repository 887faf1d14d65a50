package dev.ladle.engine.call;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.variable.Variables;
import java.util.HashMap;
import java.util.Map;

/**
 * The variables and parameters that a called run starts with. Entries, executors and mappings follow the same rules.
 * Listed values come from {@link Variables#expandMarked}, so that what a client sent stays marked in the called run.
 */
public record Handover(Variables inherited, Map<String, String> parameters) {

    /**
     * A declared parameter takes the listed value; else the caller's variable, if it is listed or all are passed; else
     * its default. What is listed but not declared becomes a variable.
     *
     * @param outermost the variables that every run has, which are all that it inherits unless {@code passAll}
     */
    public static Handover toTransformation(
            Document called, Variables callers, Variables outermost, Map<String, String> listed, boolean passAll) {
        Map<String, String> undeclared = new HashMap<>(listed);
        Map<String, String> parameters = new HashMap<>();
        for (Parameter parameter : called.parameters()) {
            String name = parameter.name();
            String value = listed.getOrDefault(name, "");
            boolean passed = passAll || listed.containsKey(name);
            parameters.put(
                    name, value.isEmpty() && passed ? callers.getMarked(name).orElse("") : value);
            undeclared.remove(name);
        }
        undeclared.replaceAll(
                (name, value) -> value.isEmpty() ? callers.getMarked(name).orElse("") : value);
        Variables inherited =
                passAll ? callers : outermost.with(internal(callers)).knowingQueryValuesOf(callers);
        return new Handover(inherited.with(undeclared), parameters);
    }

    /**
     * A job inherits every variable that it does not declare. A declared parameter takes the listed value, else with
     * {@code passAll} what the caller's parameter of that name was given, else its default.
     */
    public static Handover toJob(
            Variables callers, Map<String, String> given, Map<String, String> listed, boolean passAll) {
        Map<String, String> parameters = new HashMap<>(passAll ? given : Map.of());
        listed.forEach((name, value) -> {
            if (!value.isEmpty()) {
                parameters.put(name, value);
            }
        });
        return new Handover(callers, parameters);
    }

    private static Map<String, String> internal(Variables variables) {
        Map<String, String> internal = variables.all();
        internal.keySet().removeIf(name -> !name.startsWith("Internal.Job."));
        return internal;
    }
}

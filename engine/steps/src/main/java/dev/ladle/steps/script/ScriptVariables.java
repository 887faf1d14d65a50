package dev.ladle.steps.script;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.variable.Variables;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The variables that a script sees: those of its run or job, and those that it has set. For one thread. */
public final class ScriptVariables {
    private final Environment environment;
    private final Optional<JobVariables> job;
    private final Map<String, String> own = new HashMap<>();

    public ScriptVariables(Environment environment, Optional<JobVariables> job) {
        this.environment = environment;
        this.job = job;
    }

    public Environment environment() {
        return environment;
    }

    public Optional<String> get(String name) {
        return Optional.ofNullable(own.get(name))
                .or(() -> environment.variables().get(name));
    }

    public String expand(String text) {
        return all().expand(text);
    }

    public Variables all() {
        return environment.variables().with(own);
    }

    /** Those that the script has set. */
    public Map<String, String> own() {
        return Map.copyOf(own);
    }

    /** For this script alone. */
    public void set(String name, String value) {
        own.put(name, value);
    }

    /** The scope is a letter: the system, or the root, parent or grandparent job. */
    public void set(String name, String value, String scope) {
        int jobsAbove = switch (scope) {
            case "p" -> 0;
            case "g" -> 1;
            case "r", "s" -> Integer.MAX_VALUE;
            default ->
                throw new LadleException("The scope of a variable is s, r, p or g, not " + RowErrors.quote(scope));
        };
        set(name, value);
        Optional<String> marked =
                Optional.of(FieldTemplates.unnoted(environment.variables()).marked(value));
        if (scope.equals("s")) {
            job.ifPresent(variables -> variables.setForEveryRun(name, marked));
        } else {
            job.ifPresent(variables -> variables.set(name, marked, jobsAbove));
        }
    }
}

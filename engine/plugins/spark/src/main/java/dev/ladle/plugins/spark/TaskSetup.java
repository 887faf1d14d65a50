package dev.ladle.plugins.spark;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.memory.Packer;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What each task needs of the run. It holds passwords, so it is no record: Spark may log what toString gives. */
final class TaskSetup implements Serializable {
    private static final long serialVersionUID = 1;

    private final HashMap<String, String> variables;
    private final HashMap<String, String> secrets;
    private final LogLevel logLevel;
    private final int batchSize;

    /** Only the passwords that the variables or these connections and steps use go along. */
    TaskSetup(StepContext context, List<Element> used) {
        variables = new HashMap<>(context.variables().all());
        secrets = new HashMap<>();
        Stream.concat(variables.values().stream(), used.stream().map(Element::source))
                .forEach(text -> secrets.putAll(Secrets.knownIn(text)));
        logLevel = context.log().level();
        batchSize = context.batchSize();
    }

    Map<String, String> variables() {
        return variables;
    }

    int batchSize() {
        return batchSize;
    }

    Conversions conversions() {
        return Conversions.of(Variables.NONE.with(variables));
    }

    Packer packer() {
        return new Packer(conversions());
    }

    /** A task has one core. */
    RunOptions enter() {
        Secrets.borrow(secrets);
        return RunOptions.defaults()
                .variables(Variables.NONE.with(variables))
                .logging(logLevel, _ -> {})
                .batchSize(batchSize)
                .cores(1);
    }
}

package dev.ladle.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.DiscoveringPaths;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Runs one step, named "step", on rows spelled as in {@link StepCase}, for tests that need a server. */
public final class Trial {
    private final Flow flow = new Flow();
    private final Table output = new Table();
    private final Table rejects = new Table();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private RunOptions options = RunOptions.defaults()
            .logging(LogLevel.DEBUG, line -> log.add(line.text()))
            .tapping("step", Port.OUTPUT, output);

    public Trial(String type, String settings) {
        flow.step("step", type, settings);
    }

    public Trial input(String... lines) {
        options = options.replacing("input", Table.of(List.of(lines)).source(2));
        return after("DataGrid", "");
    }

    public Trial after(String type, String settings) {
        flow.step("input", type, settings).hops("input", "step");
        return this;
    }

    public Trial withErrorHop() {
        flow.dummies("rejects").errorHop("step", "rejects", "<codes_valuename>code</codes_valuename>");
        options = options.tapping("rejects", Port.OUTPUT, rejects);
        return this;
    }

    /** Sets the variable Q as a data service does for a client's value. */
    public Trial askedFor(String value) {
        options = options.variables(Variables.NONE.withQueryValues(Map.of("Q", value)));
        return this;
    }

    public Trial on(int cores, int batchSize) {
        options = options.cores(cores).batchSize(batchSize);
        return this;
    }

    public Run start() {
        return flow.plan().start(options);
    }

    public List<String> rows() {
        assertThat(start().await().failure().map(RunResult.Failure::describe)).isEmpty();
        return output.lines();
    }

    public String failure() {
        return start().await().failure().map(RunResult.Failure::describe).orElse("(the run did not fail)");
    }

    /** The rows that were put out, also by a run that failed. */
    public List<String> rowsSoFar() {
        return output.lines();
    }

    public List<String> rejected() {
        return rejects.lines();
    }

    public String log() {
        return String.join("\n", log);
    }

    public List<String> proposedFields() throws Exception {
        Transformation transformation = flow.transformation();
        StepSettings settings =
                StepTypes.installed().read(transformation.requireStep("step")).orElseThrow();
        return ((DiscoveringPaths) settings)
                .discoverPaths(Environment.of(transformation, Variables.NONE)).stream()
                        .map(found -> found.field().name() + ":"
                                + found.field().type().code() + " " + found.path())
                        .toList();
    }
}

package dev.ladle.cli;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.variable.RunVariables;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** {@code ladle pan}: runs a transformation with the flags, log lines and exit codes of Kettle's Pan. */
record Pan(Terminal terminal) implements KettleCommand.Tool {
    private static final String USAGE = """
            Usage: ladle pan -file=FILE [-param:NAME=value]... [OPTION]... [ARGUMENT]...
            Runs a transformation with the flags, log and exit codes of Kettle's Pan.
            %s
              -trans=NAME         the transformation in the repository; -listtrans lists them
              -exprep=FILE        exports the repository's folder as XML
              -safemode           fails if streams that merge differ in their field names
              -metrics            logs the time that each step worked

            Exit codes: 0 success; 1 a step failed, or the file cannot be read; 3 a step
            could not start; 7 nothing to load, or Ladle lacks something that the file
            needs; 8 a mistake in the command; 9 no arguments.""";

    /** They serve a program that embeds Pan. */
    private static final List<String> WITHOUT_EFFECT = List.of("jarfile", "stepname", "copynum");

    @Override
    public KettleCommand.Dialect dialect() {
        return new KettleCommand.Dialect(
                "Pan",
                false,
                Set.of("trans", "exprep", "jarfile", "stepname", "copynum"),
                Set.of("safemode", "metrics", "listtrans"),
                USAGE);
    }

    @Override
    public int notLoaded() {
        return Exit.FAILED;
    }

    @Override
    public int run(KettleCommand.Loaded flow, RunOptions options, KettleFlags flags, Log log) {
        WITHOUT_EFFECT.stream()
                .filter(name -> flags.value(name).isPresent())
                .forEach(name -> log.minimal("The option -" + name + " has no effect."));
        Instant start = Instant.now();
        Plan plan = Plan.of((Transformation) flow.document());
        RunResult result = Foreground.await(plan.start(options.safeMode(flags.isOn("safemode"))), terminal);
        int code = Exit.of(result.status());
        if (code == Exit.NOT_STARTED) {
            terminal.print("Unable to prepare and initialize this transformation");
        }
        if (code != Exit.OK && code != Exit.FAILED) {
            return code;
        }
        log.minimal("Finished!");
        KettleCommand.logTimes(log, start);
        if (code == Exit.FAILED) {
            return RunVariables.of(flow.document(), options.variables(), options.parameters())
                    .get("KETTLE_TRANS_PAN_JVM_EXIT_CODE")
                    .filter(text -> text.matches("\\d{1,3}"))
                    .map(Integer::valueOf)
                    .orElse(code);
        }
        result.metrics().forEach(step -> logStep(step, log.about(flow.document().name()), flags.isOn("metrics")));
        return code;
    }

    private static void logStep(StepMetrics step, Log log, boolean withTimes) {
        long seconds = step.elapsed().toSeconds();
        String name = "Step " + step.step() + "." + step.copy();
        log.basic(name + " ended successfully, processed " + step.processed() + " lines. ( "
                + (seconds == 0 ? "-" : Long.toString(step.processed() / seconds)) + " lines/s)");
        if (withTimes) {
            log.basic(name + " worked for "
                    + Duration.ofNanos(step.times().busy()).toMillis() + " ms of "
                    + step.elapsed().toMillis() + " ms.");
        }
    }
}

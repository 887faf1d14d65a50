package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.RunOptions;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "preview",
        description = {
            "Shows the first rows of a step, and writes nothing.",
            "Only the steps that feed it run; those that write pass their rows through."
        },
        footer = "%nExample:%n  ladle preview orders.ktr 'Paid only' --rows 5 --format csv")
final class PreviewCommand implements Callable<Integer> {
    @Mixin
    FlowArguments flow = new FlowArguments();

    @Parameters(index = "1", paramLabel = "STEP", description = "The step's name.")
    String step = "";

    @Option(
            names = {"-n", "--rows"},
            paramLabel = "N",
            description = "How many rows to show (default: 100).")
    int rows = 100;

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv or json.")
    RowsFormat format = RowsFormat.TABLE;

    private final Terminal terminal;

    PreviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Transformation transformation = flow.loadTransformation();
        if (rows < 0) {
            throw new Refusal(Exit.USAGE, "--rows cannot be negative.");
        }
        try {
            transformation.requireStep(step);
        } catch (LadleException e) {
            throw new Refusal(Exit.USAGE, LadleException.describe(e));
        }
        RunOptions options = flow.options().logging(LogLevel.MINIMAL, terminal::printIfWarning);
        Preview preview = Preview.of(transformation, step, rows, options);
        Foreground.await(preview.run(), terminal);
        Preview.Result result = preview.await();
        if (result.failure().isEmpty()
                || (format == RowsFormat.TABLE && result.rows().size() > 0)) {
            format.print(result.rows().schema(), List.of(result.rows()), options.variables(), terminal.out());
        }
        result.failure().ifPresent(failure -> terminal.printError(failure.describe()));
        return Exit.of(result.status());
    }
}

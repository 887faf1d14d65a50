package dev.ladle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Version;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        name = "ladle",
        customSynopsis = {
            "ladle [FILE...]      opens the designer",
            "       ladle COMMAND ...    works without a window"
        },
        description = "%nDesigns and runs Kettle's .ktr and .kjb files, as they are.%n",
        footer = {
            "",
            "Examples:",
            "  ladle check etl/                       what will not run here, and why",
            "  ladle preview orders.ktr 'Paid only'   a step's rows; writes nothing",
            "  ladle run orders.ktr -p DAY=2024-05-01",
            "  ladle pan -file=orders.ktr             in place of Kettle's pan.sh",
            "",
            "'ladle COMMAND --help' tells more. LADLE_JAVA_OPTS=-Xmx8g sets the memory."
        })
final class LadleCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Shows the version.")
    boolean version;

    /** Listed for the help only: {@link Main} calls {@link Pan} itself, and the next three. */
    @Command(name = "pan", description = "Runs a transformation with Pan's flags, log and exit codes.")
    static final class PanEntry {}

    @Command(name = "kitchen", description = "Runs a job with Kitchen's flags, log and exit codes.")
    static final class KitchenEntry {}

    @Command(name = "carte", description = "Starts or stops the server with Carte's arguments.")
    static final class CarteEntry {}

    @Command(name = "encr", description = "Prints a password as Kettle's files hold it.")
    static final class EncrEntry {}

    static int execute(List<String> arguments, Terminal terminal) {
        CommandLine line = new CommandLine(new LadleCommand())
                .addSubcommand(new RunCommand(terminal))
                .addSubcommand(new PanEntry())
                .addSubcommand(new KitchenEntry())
                .addSubcommand(new CarteEntry())
                .addSubcommand(new EncrEntry())
                .addSubcommand(new ServeCommand(terminal))
                .addSubcommand(new AccountCommand(terminal))
                .addSubcommand(new ScheduleCommand(terminal))
                .addSubcommand(new PreviewCommand(terminal))
                .addSubcommand(new SqlCommand(terminal))
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new TestCommand(terminal))
                .addSubcommand(new LayoutCommand(terminal))
                .addSubcommand(new DrawCommand())
                .addSubcommand(new PluginsCommand(terminal))
                .addSubcommand(new ReferenceCommand())
                .addSubcommand(new DiffCommand(terminal))
                .addSubcommand(new RepositoryCommand(terminal));
        line.addSubcommand(new CompletionCommand(line));
        line.getCommandSpec().version("Ladle " + Version.NUMBER);
        return line.setOut(new PrintWriter(terminal.out(), true, UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, UTF_8))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, _, _) -> {
                    if (!(failure instanceof LadleException
                            || failure instanceof IOException
                            || failure instanceof UncheckedIOException)) {
                        throw failure;
                    }
                    terminal.printError(LadleException.describe(failure));
                    return failure instanceof Refusal refusal ? refusal.exitCode : Exit.FAILED;
                })
                .execute(arguments.toArray(String[]::new));
    }
}

package dev.ladle.cli;

import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Standard output and error, and on an interactive terminal a status line that other output pushes down. */
final class Terminal {
    private static final String ERASE_LINE = "\r\033[K";
    private static final int STATUS_WIDTH = 79;

    private final PrintStream out;
    private final PrintStream err;
    private final boolean interactive;
    private boolean showingStatus;

    Terminal(PrintStream out, PrintStream err, boolean interactive) {
        this.out = out;
        this.err = err;
        this.interactive = interactive;
    }

    /** Writes UTF-8 whatever the locale, since cron's would turn data into question marks. */
    @SuppressWarnings("SystemConsoleNull") // Since JDK 25 it is null again without a terminal.
    static Terminal ofProcess() {
        Console console = System.console();
        return new Terminal(
                utf8(FileDescriptor.out),
                utf8(FileDescriptor.err),
                console != null && console.isTerminal() && !"dumb".equals(System.getenv("TERM")));
    }

    PrintStream out() {
        return out;
    }

    PrintStream err() {
        return err;
    }

    boolean isInteractive() {
        return interactive;
    }

    /** Never from the command line, which other users of the machine can see. */
    @SuppressWarnings("SystemConsoleNull") // As above.
    String askPassword(String user) {
        Console console = System.console();
        return Optional.ofNullable(System.getenv("LADLE_PASSWORD"))
                .or(() -> Optional.ofNullable(console == null ? null : console.readPassword("Password for %s: ", user))
                        .map(String::new))
                .orElseThrow(() ->
                        new Refusal(Exit.USAGE, "There is no terminal to ask for a password. Set LADLE_PASSWORD."));
    }

    synchronized void print(String line) {
        clearStatus();
        out.println(line);
    }

    synchronized void printError(String line) {
        clearStatus();
        err.println(line);
    }

    /** For a command that shows rows and no log. */
    void printIfWarning(LogLine line) {
        line.warningStep().ifPresent(step -> printError("Warning from step '" + step + "': " + line.text()));
    }

    /** As Pan does: errors to standard error, the rest to standard output. */
    void printAsPan(LogLine line) {
        if (line.level() == LogLevel.ERROR) {
            printError(line.format());
        } else {
            print(line.format());
        }
    }

    synchronized void showStatus(String text) {
        err.print(ERASE_LINE + text.substring(0, Math.min(text.length(), STATUS_WIDTH)));
        showingStatus = true;
    }

    synchronized void clearStatus() {
        if (showingStatus) {
            err.print(ERASE_LINE);
            showingStatus = false;
        }
    }

    private static PrintStream utf8(FileDescriptor stream) {
        return new PrintStream(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
    }
}

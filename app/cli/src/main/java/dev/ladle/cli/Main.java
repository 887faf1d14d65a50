package dev.ladle.cli;

import dev.ladle.designer.Designer;
import java.nio.file.Path;
import java.util.List;

/** The entry point of the {@code ladle} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        List<String> arguments = List.of(args);
        if (arguments.stream().allMatch(KettleTree::isKettleFile)) {
            Designer.launch(arguments.stream().map(Path::of).toList());
        } else {
            exit(execute(arguments, Terminal.ofProcess()));
        }
    }

    /** {@code System.exit} looks for a logger in every jar, so it is left out where the JVM ends by itself. */
    static void exit(int code) {
        long holdingThreads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.isDaemon())
                .count();
        if (code != 0 || holdingThreads > 1) {
            System.exit(code);
        }
    }

    /** Runs any command but the designer, and returns its exit code. */
    static int execute(List<String> arguments, Terminal terminal) {
        try {
            // Kettle's flags follow no convention that picocli knows.
            List<String> words = arguments.subList(1, arguments.size());
            return switch (arguments.getFirst()) {
                case "pan" -> new KettleCommand(new Pan(terminal), terminal).execute(words);
                case "kitchen" -> new KettleCommand(new Kitchen(terminal), terminal).execute(words);
                case "carte" -> new Carte(terminal).execute(words);
                case "encr" -> new Encr(terminal).execute(words);
                default -> LadleCommand.execute(arguments, terminal);
            };
        } finally {
            terminal.out().flush();
        }
    }
}

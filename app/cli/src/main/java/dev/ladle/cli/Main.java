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
            System.exit(execute(arguments, Terminal.ofProcess()));
        }
    }

    /** Runs any command but the designer, and returns its exit code. */
    static int execute(List<String> arguments, Terminal terminal) {
        try {
            // Pan's flags follow no convention that picocli knows.
            return arguments.getFirst().equals("pan")
                    ? new Pan(terminal).execute(arguments.subList(1, arguments.size()))
                    : LadleCommand.execute(arguments, terminal);
        } finally {
            terminal.out().flush();
        }
    }
}

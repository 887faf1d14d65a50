package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.compare.Change;
import dev.ladle.engine.compare.Comparison;
import dev.ladle.engine.compare.Line;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        customSynopsis = "ladle diff OLD NEW",
        description = {
            "Tells how two transformations or jobs differ, apart from their layout.",
            "Exits with 0 if they do not, 1 if they do, and 2 on trouble."
        },
        exitCodeOnExecutionException = Exit.USAGE,
        footer = {
            "",
            "As git's diff driver:",
            "  git config diff.ladle.command 'ladle diff --'",
            "  printf '*.ktr diff=ladle\\n*.kjb diff=ladle\\n' >> .gitattributes"
        })
final class DiffCommand implements Callable<Integer> {
    private static final String NO_FILE = "/dev/null";
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "Two .ktr or .kjb files, or the arguments that git gives a driver.")
    List<String> arguments = List.of();

    private final Terminal terminal;

    DiffCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (arguments.size() == 7 || arguments.size() == 9) {
            return forGit();
        }
        if (arguments.size() == 1 && System.getenv("GIT_DIFF_PATH_TOTAL") != null) {
            print(arguments.getFirst() + " is not merged yet.");
            return Exit.OK;
        }
        if (arguments.size() != 2) {
            throw new Refusal(Exit.USAGE, "Name two files: ladle diff OLD NEW");
        }
        try {
            return report(arguments.get(0), arguments.get(1)) ? Exit.FAILED : Exit.OK;
        } catch (LadleException e) {
            throw new Refusal(Exit.USAGE, LadleException.describe(e));
        }
    }

    /** Git gives the path, then a file, hash and mode for each side, then any new path. It gives up on any exit code but 0. */
    private int forGit() {
        String path = arguments.getFirst();
        print("--- " + (arguments.get(1).equals(NO_FILE) ? NO_FILE : "a/" + path));
        print("+++ "
                + (arguments.get(4).equals(NO_FILE)
                        ? NO_FILE
                        : "b/" + (arguments.size() == 9 ? arguments.get(7) : path)));
        try {
            if (!report(arguments.get(1), arguments.get(4))) {
                print("Nothing but layout differs.");
            }
        } catch (LadleException e) {
            print("Not compared; try git diff --no-ext-diff. " + LadleException.describe(e));
        }
        return Exit.OK;
    }

    private boolean report(String oldFile, String newFile) {
        Optional<Document> before = read(oldFile);
        Optional<Document> after = read(newFile);
        Document nothing = Comparison.nothingLike(
                before.or(() -> after).orElseThrow(() -> new LadleException("Neither side is a file.")));
        List<Change> changes = new Comparison(before.orElse(nothing), after.orElse(nothing)).changes();
        for (Change change : changes) {
            print(change.verdict().caption() + " " + change.subject());
            change.differences()
                    .forEach(line -> print("    " + line.verdict().sign() + " " + line.label() + ": " + values(line)));
        }
        return !changes.isEmpty();
    }

    private static String values(Line line) {
        return switch (line.verdict()) {
            case ADDED -> line.after();
            case REMOVED -> line.before();
            default -> "\"" + line.before() + "\" -> \"" + line.after() + "\"";
        };
    }

    private static Optional<Document> read(String file) {
        return file.equals(NO_FILE) ? Optional.empty() : Optional.of(KettleFiles.read(Path.of(file)));
    }

    /** Control characters are spelt out, so that a change to one is seen, and none reaches the terminal. */
    private void print(String line) {
        terminal.print(CONTROL.matcher(line)
                .replaceAll(found -> Matcher.quoteReplacement(
                        switch (found.group()) {
                            case "\n" -> "\\n";
                            case "\r" -> "\\r";
                            case "\t" -> "\\t";
                            default -> "\\x" + Integer.toHexString(found.group().charAt(0));
                        })));
    }
}

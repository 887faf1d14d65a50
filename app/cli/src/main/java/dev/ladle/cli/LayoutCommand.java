package dev.ladle.cli;

import dev.ladle.designer.Arrangement;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "layout",
        description = {"Arranges the steps of files from left to right, in place.", "Nothing but coordinates changes."},
        footer = "%nExample:%n  ladle layout etl/")
final class LayoutCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files, or folders to search for .ktr and .kjb files.")
    List<Path> paths = List.of();

    private final Terminal terminal;

    LayoutCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        int code = Exit.OK;
        int changed = 0;
        List<Path> files = KettleTree.files(paths);
        for (Path file : files) {
            try {
                Document before = KettleFiles.read(file);
                Document after = before.withRoot(Arrangement.of(before).change(before));
                if (!after.equals(before)) {
                    KettleFiles.save(after, file);
                    changed++;
                }
            } catch (LadleException e) {
                terminal.printError(LadleException.describe(e));
                code = Exit.FAILED;
            }
        }
        terminal.print("Rearranged " + changed + " of " + files.size() + ".");
        return code;
    }
}

package dev.ladle.cli;

import dev.ladle.engine.document.KettleFiles;
import dev.ladle.picture.Picture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "draw",
        description = "Draws a transformation or job as SVG or PNG.",
        footer = "%nExample:%n  ladle draw orders.ktr -o orders.svg")
final class DrawCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A .ktr or .kjb file.")
    Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The .svg or .png file to write.")
    Path output = Path.of("");

    @Option(names = "--dark", description = "Uses the colours of the dark theme.")
    boolean dark;

    @Override
    public Integer call() throws IOException {
        Picture.of(KettleFiles.read(file), dark).save(output);
        return Exit.OK;
    }
}

package dev.ladle.jobs.files;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.text.Encodings;
import java.io.IOException;
import java.nio.charset.Charset;

@Entry(
        id = "WRITE_TO_FILE",
        title = "Write to file",
        folder = EntryFolder.FILE_MANAGEMENT,
        help = "Writes a text to a file.")
public record WriteToFile(
        @Setting(tag = "filename", label = "File", kind = Kind.OUTPUT_FILE, required = true)
        String file,

        @Setting(tag = "createParentFolder", label = "Create the folder")
        boolean createFolder,

        @Setting(tag = "appendFile", label = "Append") boolean append,

        @Setting(tag = "encoding", label = "Encoding", kind = Kind.ENCODING)
        String encoding,

        @Setting(tag = "content", label = "Text", kind = Kind.LONG_TEXT)
        String content)
        implements EntrySettings {

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        Location location = context.locate(context.expand(file));
        Charset charset = Encodings.named(context.expand(encoding));
        String text = context.expand(content);
        if (!charset.newEncoder().canEncode(text)) {
            throw new LadleException("The text for " + location + " " + Encodings.notWritable(charset));
        }
        if (createFolder) {
            location.createParentFolder();
        }
        try (PendingFile out = append ? location.append() : location.write()) {
            out.write(text.getBytes(charset));
            out.commit();
        }
        return previous.succeeded();
    }
}

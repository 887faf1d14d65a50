package dev.ladle.steps.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Encodings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files of a running {@link JsonOutput}, one for each block. They replace older ones when the step has finished. */
final class JsonFiles {
    private final JsonOutput.JsonFile settings;
    private final StepContext context;
    private final TextTarget target;
    private final TextFileNames names;
    private final Charset charset;
    private final List<TextFile> files = new ArrayList<>();
    private @Nullable TextFile current;

    JsonFiles(JsonOutput step, StepContext context) throws IOException {
        this.context = context;
        settings = step.file();
        // As in Kettle, only a 0 that is written out leaves the number off the name: a blank or a variable does not.
        target = settings.asText(step.rowsInBlock().matches("0+|-\\d+") ? "0" : "1");
        names = new TextFileNames(target, context);
        charset = Encodings.named(context.expand(settings.encoding()));
        if (!settings.waitsForRows()) {
            current();
        }
    }

    void write(String json) throws IOException {
        if (!charset.equals(UTF_8) && !charset.newEncoder().canEncode(json)) {
            throw new LadleException("A value has a character that " + charset + " lacks. Set Encoding to UTF-8.");
        }
        TextFile file = current();
        if (!file.hasRows()) {
            file.start(Optional.empty());
        }
        file.writeUncounted(json.getBytes(UTF_8));
    }

    void endFile() {
        if (current != null) {
            current.finish();
            current = null;
        }
    }

    void commit() {
        endFile();
        files.forEach(TextFile::commit);
    }

    private TextFile current() throws IOException {
        if (current == null) {
            current =
                    context.own(new TextFile(names.file(settings.name(), files.size()), "", target, charset, context));
            files.add(current);
        }
        return current;
    }
}

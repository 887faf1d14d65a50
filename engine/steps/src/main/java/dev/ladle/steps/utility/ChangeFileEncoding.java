package dev.ladle.steps.utility;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.text.Encodings;
import dev.ladle.steps.files.EachRow;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.commons.io.output.CloseShieldOutputStream;

@Step(
        id = "ChangeFileEncoding",
        title = "Change file encoding",
        folder = Folder.UTILITY,
        help =
                "Writes the text file that each row names in another encoding. The target may be the source itself. Text that does not fit either encoding is an error.")
public record ChangeFileEncoding(
        @Setting(tag = "filenamefield", label = "Source field", section = "Source", kind = Kind.FIELD, required = true)
        String sourceField,

        @Setting(tag = "sourceencoding", label = "Source encoding", kind = Kind.ENCODING)
        String sourceEncoding,

        @Setting(tag = "addsourceresultfilenames", label = "Add the source to the result")
        boolean addSource,

        @Setting(
                tag = "targetfilenamefield",
                label = "Target field",
                section = "Target",
                kind = Kind.FIELD,
                required = true)
        String targetField,

        @Setting(
                tag = "targetencoding",
                label = "Target encoding",
                kind = Kind.ENCODING,
                initial = "UTF-8",
                required = true)
        String targetEncoding,

        @Setting(tag = "createparentfolder", label = "Create the target's folder")
        boolean createFolder,

        @Setting(tag = "addtargetresultfilenames", label = "Add the target to the result")
        boolean addTarget)
        implements PassesValues {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        return List.of(
                Finding.difference("Text that does not fit an encoding is an error. Kettle writes question marks."));
    }

    @Override
    public Operator open(StepContext context) {
        if (context.expand(targetEncoding).isBlank()) {
            throw new LadleException("The target encoding has not been chosen.");
        }
        Charset from = Encodings.named(context.expand(sourceEncoding));
        Charset to = Encodings.named(context.expand(targetEncoding));
        return new EachRow(context, "ChangeFileEncoding001", List.of(sourceField, targetField), List.of(), names -> {
            if (names.stream().anyMatch(String::isBlank)) {
                throw new LadleException("The name of the source or the target is empty.");
            }
            Location source = FileOperations.existing(context.locate(names.getFirst()));
            Location target = context.locate(names.getLast());
            FileOperations.folder(FileOperations.parent(target), createFolder);
            recode(source, from, target, to);
            if (addSource) {
                context.addResultFile(source.url());
            }
            if (addTarget) {
                context.addResultFile(target.url());
            }
            return List.of();
        });
    }

    private static void recode(Location source, Charset from, Location target, Charset to) throws IOException {
        try (PendingFile file = target.write()) {
            // Closing the writer ends the encoding, and must leave the file open to be committed.
            try (InputStream bytes = source.read();
                    Writer text = new OutputStreamWriter(CloseShieldOutputStream.wrap(file), to.newEncoder())) {
                new InputStreamReader(bytes, from.newDecoder()).transferTo(text);
            }
            file.commit();
        } catch (CharacterCodingException e) {
            throw new LadleException(
                    source + " is not valid " + from + ", or has a character that " + to + " lacks.", e);
        }
    }
}

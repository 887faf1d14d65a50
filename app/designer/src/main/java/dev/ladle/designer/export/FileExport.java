package dev.ladle.designer.export;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Asks where to save something made from a document, and writes it there in the background. */
public record FileExport(Workspace workspace, Editor editor) {
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The extension has its dot. */
    public void save(String name, String extension, Content content) {
        workspace
                .picker()
                .placeToSave(editor.file().map(Path::getParent), name.replaceAll("[/\\\\:]", "-") + extension)
                .ifPresent(chosen -> workspace
                        .background()
                        .write(
                                () -> write(content, chosen, extension),
                                _ -> {},
                                workspace.complaining("Cannot export")));
    }

    private static Path write(Content content, Path chosen, String extension) throws IOException {
        boolean complete = chosen.toString().toLowerCase(Locale.ROOT).endsWith(extension);
        Path file = complete ? chosen : Path.of(chosen + extension);
        // The picker asked about replacing only the name that was typed.
        if (!complete && Files.exists(file)) {
            throw new LadleException(file + " exists. Choose it by its full name to replace it.");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.writeTo(bytes);
        AtomicFile.write(file, bytes.toByteArray());
        return file;
    }
}

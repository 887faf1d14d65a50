package dev.ladle.designer.export;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.FilePicker;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.file.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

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
        Path file = FilePicker.completed(chosen, extension);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.writeTo(bytes);
        AtomicFile.write(file, bytes.toByteArray());
        return file;
    }
}

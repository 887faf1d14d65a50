package dev.ladle.designer.export;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.LadleException;
import dev.ladle.picture.Picture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Saves a picture of the document in front, in the colours of the theme. */
public record PictureExport(Workspace workspace) {
    /** The format is SVG or PNG. */
    public Action action(String format) {
        String extension = "." + format.toLowerCase(Locale.ROOT);
        return Action.of(
                        "Picture as " + format + "…",
                        () -> workspace.current().get().ifPresent(editor -> export(editor, extension)))
                .when(workspace.current().map(editor -> editor.isPresent()));
    }

    private void export(Editor editor, String extension) {
        String suggestion = editor.title().getValue().replaceFirst("(?i)\\.(?:ktr|kjb)$", "") + extension;
        Picture picture =
                Picture.of(editor.document(), workspace.memory().dark().getValue());
        workspace
                .picker()
                .placeToSave(editor.file().map(Path::getParent), suggestion)
                .ifPresent(chosen -> workspace
                        .background()
                        .write(
                                () -> save(picture, chosen, extension),
                                _ -> {},
                                workspace.complaining("Cannot export")));
    }

    private static Path save(Picture picture, Path chosen, String extension) throws IOException {
        boolean complete = chosen.toString().toLowerCase(Locale.ROOT).endsWith(extension);
        Path file = complete ? chosen : Path.of(chosen + extension);
        // The picker asked about replacing only the name that was typed.
        if (!complete && Files.exists(file)) {
            throw new LadleException(file + " exists. Choose it by its full name to replace it.");
        }
        picture.save(file);
        return file;
    }
}

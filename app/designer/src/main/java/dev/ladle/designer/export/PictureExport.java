package dev.ladle.designer.export;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.picture.Picture;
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
        String name = editor.title().getValue().replaceFirst("(?i)\\.(?:ktr|kjb)$", "");
        Picture picture =
                Picture.of(editor.document(), workspace.memory().dark().getValue());
        new FileExport(workspace, editor).save(name, extension, out -> out.write(picture.asFile(extension)));
    }
}

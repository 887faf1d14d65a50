package dev.ladle.designer.compare;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.compare.ComparisonWindow.Side;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.stage.Window;

/** Compares the document in front, as it stands, with another version. */
public record CompareActions(Window owner, Workspace workspace) {
    public Entry.Group menu() {
        return Entry.group(
                "Compare With",
                action("Another File…", _ -> true, this::anotherFile),
                action("The Saved Version", editor -> editor.changed().getValue(), CompareActions::savedVersion),
                action("The Last Git Commit", editor -> editor.file().isPresent(), CompareActions::lastCommit));
    }

    private Optional<Side> anotherFile(Editor editor) {
        return workspace.picker().filesToOpen(editor.file().map(Path::getParent)).stream()
                .findFirst()
                .map(file -> {
                    String name = String.valueOf(file.getFileName());
                    return new Side(
                            name.equals(editor.title().getValue()) ? file.toString() : name,
                            () -> KettleFiles.read(file));
                });
    }

    private static Optional<Side> savedVersion(Editor editor) {
        Document saved = editor.savedVersions().getValue();
        return Optional.of(new Side("the saved version", () -> saved));
    }

    private static Optional<Side> lastCommit(Editor editor) {
        return editor.file().map(file -> new Side("the last commit", () -> LastCommit.of(file)));
    }

    private Action action(String title, Predicate<Editor> applies, Function<Editor, Optional<Side>> other) {
        return Action.of(
                        title,
                        () -> workspace.current().get().ifPresent(editor -> {
                            Document document = editor.document();
                            Side now = new Side(editor.title().getValue(), () -> document);
                            other.apply(editor).ifPresent(old -> ComparisonWindow.show(owner, workspace, old, now));
                        }))
                .when(workspace.following(editor -> editor.markedTitle().map(_ -> applies.test(editor)), false));
    }
}

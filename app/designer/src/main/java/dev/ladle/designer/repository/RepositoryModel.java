package dev.ladle.designer.repository;

import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Background;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.edit.SetInfoTag;
import dev.ladle.repository.Content;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.RepositoryOrigin;
import dev.ladle.repository.RepositoryOrigin.Stored;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The designer's connection to a repository, and the open documents that came from one. */
public final class RepositoryModel {
    private final Workspace workspace;
    private final ObjectProperty<Optional<Session>> session = new SimpleObjectProperty<>(Optional.empty());

    public RepositoryModel(Workspace workspace) {
        this.workspace = workspace;
    }

    Workspace workspace() {
        return workspace;
    }

    public ObjectProperty<Optional<Session>> session() {
        return session;
    }

    Background background() {
        return workspace.background();
    }

    /** Where the editor's document is stored. Empty also once it has been given another name in its settings. */
    static Optional<Stored> placeOf(Editor editor) {
        return RepositoryOrigin.of(editor.document())
                .flatMap(RepositoryOrigin::stored)
                .filter(stored -> stored.path().name().equals(editor.document().name()));
    }

    /** A tab that has it already comes to the front, and gives way to a newer revision unless it is in use. */
    void show(Session from, Content content, Document document) {
        Optional<Editor> open = editorAt(from, content.path());
        if (open.filter(editor ->
                        editor.changed().getValue() || !editor.runner().isIdle() || holds(editor, content))
                .isPresent()) {
            workspace.current().set(open);
        } else {
            open.ifPresent(workspace::close);
            workspace.show(document);
        }
    }

    /** Under another name, so that it is not taken for the newest, nor saved over it. */
    void showRevision(Document document, Revision revision) {
        workspace.show(
                named(document.name() + " (revision " + revision.number() + ")").applyTo(document));
    }

    Optional<Editor> editorAt(Session from, ItemPath path) {
        return editorsWithin(from, path).stream().findFirst();
    }

    /** Saving gives a document the name of its path. */
    static void markSaved(Editor editor, Document written) {
        editor.apply(named(written.name()));
        editor.markSaved(written);
    }

    /** Open documents go along with a move, so that they can still be saved. */
    void follow(Session in, ItemPath from, ItemPath to, Consumer<Throwable> failed) {
        for (Editor editor : editorsWithin(in, from)) {
            Stored before = placeOf(editor).orElseThrow();
            ItemPath path = before.path().afterMove(from, to);
            background()
                    .call(
                            () -> in.document(
                                    in.repository().read(path, before.revision().number())),
                            document -> {
                                if (versionOf(document).equals(versionOf(editor.document()))) {
                                    markSaved(editor, document);
                                }
                            },
                            failed);
        }
    }

    private List<Editor> editorsWithin(Session in, ItemPath path) {
        return workspace.editors().stream()
                .filter(editor -> RepositoryOrigin.of(editor.document())
                        .filter(origin -> origin.session()
                                .repository()
                                .location()
                                .equals(in.repository().location()))
                        .isPresent())
                .filter(editor -> placeOf(editor)
                        .filter(stored -> stored.path().isWithin(path))
                        .isPresent())
                .toList();
    }

    private static boolean holds(Editor editor, Content content) {
        return versionOf(editor.document())
                .equals(Optional.of(content.revision().version()));
    }

    private static Optional<String> versionOf(Document document) {
        return RepositoryOrigin.of(document)
                .flatMap(RepositoryOrigin::stored)
                .map(stored -> stored.revision().version());
    }

    private static SetInfoTag named(String name) {
        return new SetInfoTag("name", name);
    }
}

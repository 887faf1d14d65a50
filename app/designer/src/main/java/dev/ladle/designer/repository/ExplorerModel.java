package dev.ladle.designer.repository;

import dev.ladle.designer.compare.ComparisonWindow;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.PluginNeeds;
import dev.ladle.engine.document.Document;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Session;
import dev.ladle.repository.Trashed;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.stage.Window;

/** What the explorer shows of a repository, and the changes that need no question. */
final class ExplorerModel {
    final Session session;
    final Activity activity;
    final ObjectProperty<Listing> listing = new SimpleObjectProperty<>(new Listing(List.of(), List.of()));
    final ObjectProperty<Place> selected = new SimpleObjectProperty<>(new Live(ItemPath.ROOT));
    final ObservableList<Revision> history = FXCollections.observableArrayList();

    private final RepositoryModel documents;
    private final Repository repository;

    /** The folders come before what they hold. */
    record Listing(List<ItemPath> paths, List<Trashed> trashed) {}

    /** A line of the tree. */
    sealed interface Place {}

    record Live(ItemPath path) implements Place {}

    record Trash() implements Place {}

    record InTrash(Trashed trashed) implements Place {}

    ExplorerModel(RepositoryModel documents, Session session, Activity activity) {
        this.documents = documents;
        this.session = session;
        this.activity = activity;
        repository = session.repository();
        selected.subscribe(this::loadHistory);
        refresh(ItemPath.ROOT);
    }

    Optional<ItemPath> path() {
        return selected.get() instanceof Live(ItemPath path) ? Optional.of(path) : Optional.empty();
    }

    /** The selected folder, or the one that holds what is selected. */
    ItemPath folder() {
        return path().map(path -> path.isFolder() ? path : path.folder()).orElse(ItemPath.ROOT);
    }

    List<String> folders() {
        return foldersAmong(listing.get().paths());
    }

    static List<String> foldersAmong(List<ItemPath> paths) {
        return Stream.concat(Stream.of(ItemPath.ROOT), paths.stream().filter(ItemPath::isFolder))
                .map(ItemPath::toString)
                .sorted()
                .toList();
    }

    static List<ItemPath> pathsIn(Repository repository) {
        return repository.walk(ItemPath.ROOT).stream().map(Item::path).toList();
    }

    /** Reads the repository again, and selects a path. */
    void refresh(ItemPath path) {
        read(() -> new Listing(pathsIn(repository), repository.trashed()), found -> {
            selected.set(new Live(found.paths().contains(path) ? path : ItemPath.ROOT));
            listing.set(found);
        });
    }

    void open(ItemPath path, Runnable then) {
        record Opened(Content content, Document document) {}
        read(
                () -> {
                    Content content = repository.read(path);
                    return new Opened(content, session.document(content));
                },
                opened -> {
                    documents.show(session, opened.content(), opened.document());
                    then.run();
                });
    }

    void openRevision(ItemPath path, Revision revision, Runnable then) {
        read(() -> PluginNeeds.prepared(session.document(repository.read(path, revision.number()))), document -> {
            documents.showRevision(document, revision);
            then.run();
        });
    }

    void compare(Window owner, ItemPath path, Revision older, Revision newer) {
        ComparisonWindow.show(owner, documents.workspace(), side(path, older), side(path, newer));
    }

    private ComparisonWindow.Side side(ItemPath path, Revision revision) {
        return new ComparisonWindow.Side(
                "revision " + revision.number(), () -> session.document(repository.read(path, revision.number())));
    }

    void restore(ItemPath path, Revision revision) {
        write(() -> session.restore(path, revision.number()), restored -> {
            activity.report("Revision " + revision.number() + " is the newest again, as revision "
                    + restored.revision().number() + ".");
            if (documents.editorAt(session, path).isPresent()) {
                open(path, () -> {});
            }
            loadHistory();
        });
    }

    void moved(ItemPath from, ItemPath to) {
        documents.follow(session, from, to, this::fail);
        refresh(to);
    }

    void trash(ItemPath path) {
        change(() -> repository.trash(path), path.folder(), "The " + path.describe() + " is in the trash.");
    }

    void recover(Trashed trashed) {
        change(
                () -> repository.recover(trashed),
                trashed.path(),
                "The " + trashed.path().describe() + " is back.");
    }

    void emptyTrash() {
        change(repository::emptyTrash, ItemPath.ROOT, "The trash is empty.");
    }

    <T> void read(Callable<T> work, Consumer<T> then) {
        documents.background().call(work, then, this::fail);
    }

    private <T> void write(Callable<T> work, Consumer<T> then) {
        documents.background().write(work, then, this::fail);
    }

    private void change(Runnable work, ItemPath selection, String done) {
        write(Executors.callable(work, selection), path -> {
            activity.report(done);
            refresh(path);
        });
    }

    private void loadHistory() {
        Place asked = selected.get();
        history.clear();
        path().filter(path -> !path.isFolder())
                .ifPresent(path -> read(() -> repository.history(path), revisions -> {
                    if (selected.get().equals(asked)) {
                        history.setAll(revisions);
                    }
                }));
    }

    private void fail(Throwable failure) {
        activity.fail(LadleException.describe(failure));
    }
}

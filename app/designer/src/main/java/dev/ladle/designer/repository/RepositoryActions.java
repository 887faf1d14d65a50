package dev.ladle.designer.repository;

import atlantafx.base.theme.Styles;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.workspace.Shelf;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Origin;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.RepositoryOrigin;
import dev.ladle.repository.RepositoryOrigin.Stored;
import dev.ladle.repository.Session;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.stage.Window;

/** The Repository menu, and what Open, Save and Save As do while a repository is connected. */
public final class RepositoryActions implements Shelf {
    static final String ICON = "repository";

    private final Window owner;
    private final Workspace workspace;
    private final RepositoryModel model;
    private final PublishedNotice published = new PublishedNotice();

    record Login(
            @Setting(
                    tag = "repository",
                    label = "Repository",
                    help = "A name, or the path of a repository file or of a folder of files.")
            String repository,

            @Setting(tag = "user", label = "Your name", help = "Recorded with each revision that you save.")
            String user) {}

    record NewRepository(
            @Setting(tag = "name", label = "Name") String name,

            @Setting(tag = "description", label = "Description")
            String description,

            @Setting(
                    tag = "place",
                    label = "File or folder",
                    kind = Kind.OUTPUT_FILE,
                    help =
                            "Leave it empty to keep it with your settings. An existing folder is used as Kettle's file repository.")
            String place) {}

    record Remark(
            @Setting(tag = "comment", label = "Comment", help = "What changed, and why.")
            String comment) {}

    record Target(
            @Setting(tag = "name", label = "Name") String name,

            @Setting(tag = "folder", label = "Folder", help = "One that is not there is created.")
            String folder,

            @Setting(tag = "versioned", label = "") boolean versioned,

            @Setting(tag = "comment", label = "Comment", appliesIf = "versioned")
            String comment,

            @Setting(tag = "replace", label = "Save over what has this name")
            boolean replace) {}

    public RepositoryActions(Window owner, Workspace workspace) {
        this.owner = owner;
        this.workspace = workspace;
        model = new RepositoryModel(workspace);
    }

    public RepositoryModel model() {
        return model;
    }

    /** Tells of the data services that a save has published. */
    public Node notice() {
        return published;
    }

    public Entry.Group menu(Entry serverMenu) {
        return Entry.group(
                "_Repository",
                Action.of("Connect…", () -> connect(() -> {})).key("Shortcut+R"),
                Action.of("Explore…", this::explore).key("Shortcut+E"),
                serverMenu,
                Entry.Divider.DIVIDER,
                Action.of("Disconnect", () -> model.session().set(Optional.empty()))
                        .when(model.session().map(Optional::isPresent)));
    }

    /** Names the connected repository, and opens it. */
    public Node indicator() {
        Button button =
                Parts.styled(Controls.button(Action.of("", this::explore).icon(ICON)), Styles.FLAT, Styles.SMALL);
        button.setId("repository-indicator");
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setMaxWidth(180);
        button.textProperty()
                .bind(model.session()
                        .map(session ->
                                session.map(open -> open.repository().name()).orElse("Connect")));
        return button;
    }

    @Override
    public void open(Runnable inFiles) {
        model.session()
                .get()
                .ifPresentOrElse(session -> ExplorerWindow.show(owner, model, session, Optional.of(inFiles)), inFiles);
    }

    @Override
    public void save(Editor editor, Runnable then, Runnable inFiles) {
        Optional<ItemPath> path = RepositoryModel.placeOf(editor).map(Stored::path);
        if (path.isEmpty()) {
            inFiles.run();
        } else if (editor.changed().getValue()) {
            saveInPlace(editor, path.get(), then);
        } else {
            then.run();
        }
    }

    @Override
    public void saveAs(Editor editor, Runnable then, Runnable inFiles) {
        model.session().get().ifPresentOrElse(session -> saveAs(session, editor, then, inFiles), inFiles);
    }

    private void explore() {
        model.session()
                .get()
                .ifPresentOrElse(
                        session -> ExplorerWindow.show(owner, model, session, Optional.empty()),
                        () -> connect(this::explore));
    }

    private void connect(Runnable then) {
        Consumer<Session> connected = session -> {
            model.session().set(Optional.of(session));
            then.run();
        };
        model.background()
                .call(
                        () -> Repositories.ofUser().all(),
                        known -> {
                            String usual = known.stream()
                                    .filter(Repositories.Known::isDefault)
                                    .map(Repositories.Known::name)
                                    .findFirst()
                                    .orElse(Repositories.DEFAULT);
                            question(
                                            "Connect to a repository",
                                            "Open and Save As then use it.",
                                            new Login(usual, System.getProperty("user.name", "")))
                                    .offering(
                                            "repository",
                                            known.stream()
                                                    .map(Repositories.Known::name)
                                                    .toList())
                                    .instead("new-repository", "New…", () -> create(connected))
                                    .ask(
                                            "Connect",
                                            login -> new Session(
                                                    Repositories.ofUser()
                                                            .open(login.repository()
                                                                    .strip()),
                                                    given(login.user())),
                                            connected);
                        },
                        workspace.complaining("Cannot list the repositories"));
    }

    private void create(Consumer<Session> connected) {
        question("New repository", "One file that keeps every revision.", new NewRepository("", "", ""))
                .ask(
                        "Create",
                        fresh -> Session.of(Repositories.ofUser()
                                .create(
                                        fresh.name().strip(),
                                        fresh.description(),
                                        given(fresh.place()).map(Path::of))),
                        connected);
    }

    private void saveInPlace(Editor editor, ItemPath path, Runnable then) {
        Document document = editor.document();
        Session session = RepositoryOrigin.of(document).orElseThrow().session();
        if (session.repository().keepsHistory()) {
            question(
                            "Save " + path.name(),
                            "As a new revision in " + session.repository().name() + ".",
                            new Remark(""))
                    .instead("save-as", "Save As…", () -> workspace.saveAs(editor))
                    .ask("Save", remark -> session.save(document, path, remark.comment()), saved(editor, then));
        } else {
            model.background()
                    .write(
                            () -> session.save(document, path, ""),
                            saved(editor, then),
                            workspace.complaining("Cannot save"));
        }
    }

    private void saveAs(Session session, Editor editor, Runnable then, Runnable inFiles) {
        Document document = editor.document();
        Target suggested = new Target(
                document.name(),
                document.origin().flatMap(Origin::folder).orElse("/"),
                session.repository().keepsHistory(),
                "",
                false);
        Function<Target, Document> saving = target -> {
            ItemPath path = ItemPath.ofFolder(target.folder())
                    .child(ItemKind.of(document), target.name().strip());
            return target.replace()
                    ? session.saveOver(document, path, target.comment())
                    : session.save(document, path, target.comment());
        };
        model.background()
                .call(
                        () -> ExplorerModel.foldersAmong(ExplorerModel.pathsIn(session.repository())),
                        folders -> question(
                                        "Save As",
                                        "In the repository "
                                                + session.repository().name() + ".",
                                        suggested)
                                .offering("folder", folders)
                                .instead("as-file", "Save as a File…", inFiles)
                                .ask("Save", saving, saved(editor, then)),
                        workspace.complaining("Cannot read the repository").andThen(_ -> inFiles.run()));
    }

    private Consumer<Document> saved(Editor editor, Runnable then) {
        return written -> {
            RepositoryModel.markSaved(editor, written);
            published.saved(written);
            then.run();
        };
    }

    private <R extends Record> Question<R> question(String title, String help, R answer) {
        return new Question<>(owner, model.background(), title, help, answer);
    }

    private static Optional<String> given(String text) {
        return Optional.of(text.strip()).filter(stripped -> !stripped.isEmpty());
    }
}

package dev.ladle.designer.repository;

import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.exchange.Export;
import dev.ladle.repository.exchange.Import;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.scene.control.TextArea;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;

/** The explorer's changes that ask something first. */
record ExplorerDialogs(Window owner, Background background, ExplorerModel model) {
    record Name(@Setting(tag = "name", label = "Name") String name) {}

    record Destination(
            @Setting(tag = "folder", label = "To the folder", help = "One that is not there is created.")
            String folder) {}

    record Importing(
            @Setting(
                    tag = "file",
                    label = "File",
                    kind = Kind.INPUT_FILE,
                    help = "Kettle's repository XML, a .ktr or .kjb file, or a folder of them.")
            String file,

            @Setting(tag = "folder", label = "Into the folder")
            String folder,

            @Setting(tag = "replace", label = "Save over what has the same name")
            boolean replace) {}

    record Exporting(
            @Setting(tag = "file", label = "To the file", kind = Kind.OUTPUT_FILE)
            String file,

            @Setting(tag = "folder", label = "Folder") String folder) {}

    void newFolder() {
        ItemPath parent = model.folder();
        question("New folder", "In " + parent, new Name(""))
                .ask(
                        "Create",
                        answer -> {
                            ItemPath folder =
                                    parent.child(ItemKind.FOLDER, answer.name().strip());
                            model.session.repository().createFolder(folder);
                            return folder;
                        },
                        model::refresh);
    }

    void rename(ItemPath path) {
        move(
                path,
                "Rename",
                new Name(path.name()),
                answer -> path.folder().child(path.kind(), answer.name().strip()));
    }

    void move(ItemPath path) {
        move(
                path,
                "Move",
                new Destination(path.folder().toString()),
                answer -> ItemPath.ofFolder(answer.folder()).child(path.kind(), path.name()));
    }

    void importFile() {
        ItemPath folder = model.folder();
        question("Import", "", new Importing("", folder.toString(), false))
                .ask(
                        "Import",
                        answer -> Import.read(
                                model.session,
                                file(answer.file()),
                                ItemPath.ofFolder(answer.folder()),
                                answer.replace()),
                        report -> {
                            model.activity.report(report.summary());
                            model.refresh(folder);
                            if (!report.skipped().isEmpty()) {
                                showLeftOut(report);
                            }
                        });
    }

    void export() {
        question(
                        "Export",
                        "The newest revisions, as Kettle's repository XML.",
                        new Exporting("", model.folder().toString()))
                .ask(
                        "Export",
                        answer -> {
                            Path file = file(answer.file());
                            return Export.summary(
                                    Export.write(model.session, ItemPath.ofFolder(answer.folder()), file), file);
                        },
                        model.activity::report);
    }

    void emptyTrash() {
        List<String> doomed = model.listing.get().trashed().stream()
                .map(trashed -> trashed.path().describe())
                .toList();
        listing("Empty the trash?", "These and their history are deleted for good.", doomed)
                .accepting("Delete")
                .show(model::emptyTrash);
    }

    private void showLeftOut(Import.Report report) {
        listing("Left out of the import", report.summary(), report.skipped()).showToRead();
    }

    private DialogFrame listing(String title, String help, List<String> lines) {
        TextArea text = new TextArea(String.join("\n", lines));
        text.setEditable(false);
        text.setFocusTraversable(false);
        text.setPrefSize(640, 180);
        StackPane body = new StackPane(text);
        body.setPadding(new Insets(16, 20, 16, 20));
        return new DialogFrame(owner, title, DialogFrame.newActivity())
                .header(new FormDialog.Header("warning", title, help))
                .body(body);
    }

    private <R extends Record> void move(ItemPath from, String verb, R initial, Function<R, ItemPath> target) {
        question(verb + " " + from.name(), "Whatever uses it by its old name or folder is not changed.", initial)
                .ask(
                        verb,
                        answer -> {
                            ItemPath to = target.apply(answer);
                            model.session.repository().move(from, to);
                            return to;
                        },
                        to -> model.moved(from, to));
    }

    private <R extends Record> Question<R> question(String title, String help, R answer) {
        return new Question<>(owner, background, title, help, answer).offering("folder", model.folders());
    }

    private static Path file(String name) {
        if (name.isBlank()) {
            throw new LadleException("Choose a file.");
        }
        return Path.of(name.strip());
    }
}

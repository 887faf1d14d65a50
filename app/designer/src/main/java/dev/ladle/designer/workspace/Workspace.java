package dev.ladle.designer.workspace;

import dev.ladle.designer.editor.Editor;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.PluginNeeds;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.SetInfoTag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The open documents, and how they are opened, saved and closed. */
public final class Workspace {
    private static final String OVERWRITE = "Overwrite";
    private static final String SAVE_ELSEWHERE = "Save as…";

    private final Background background;
    private final Prompts prompts;
    private final FilePicker picker;
    private final Examples examples;
    private final Memory memory;
    private final ObservableList<Editor> editors = FXCollections.observableArrayList();
    private final ObjectProperty<Optional<Editor>> current = new SimpleObjectProperty<>(Optional.empty());
    private int untitled;
    private Shelf shelf = Shelf.NONE;

    public Workspace(Background background, Prompts prompts, FilePicker picker, Examples examples, Memory memory) {
        this.background = background;
        this.prompts = prompts;
        this.picker = picker;
        this.examples = examples;
        this.memory = memory;
    }

    /** Opening and saving ask it first. */
    public void use(Shelf other) {
        shelf = other;
    }

    /** Tells the user what could not be done, and the failure. */
    public Consumer<Throwable> complaining(String what) {
        return failure -> prompts.complain(what, LadleException.describe(failure));
    }

    public Background background() {
        return background;
    }

    public FilePicker picker() {
        return picker;
    }

    public Examples examples() {
        return examples;
    }

    public Memory memory() {
        return memory;
    }

    public ObservableList<Editor> editors() {
        return editors;
    }

    /** Empty while the welcome page is in front. */
    public ObjectProperty<Optional<Editor>> current() {
        return current;
    }

    /** Follows something of whichever editor is current. */
    public <T> ObservableValue<T> following(Function<Editor, ObservableValue<T>> part, T withoutEditor) {
        return current.flatMap(editor -> editor.map(part).orElseGet(() -> new SimpleObjectProperty<>(withoutEditor)));
    }

    public ObservableValue<String> windowTitle() {
        return following(editor -> editor.markedTitle().map(title -> title + " - Ladle"), "Ladle");
    }

    public void newTransformation() {
        untitled++;
        show(Transformation.empty("Transformation " + untitled));
    }

    public void newJob() {
        untitled++;
        show(Job.empty("Job " + untitled));
    }

    public void chooseAndOpen() {
        shelf.open(() -> open(picker.filesToOpen(lastFolder())));
    }

    /** In this order. A file that is open already comes to the front. */
    public void open(List<Path> files) {
        if (files.isEmpty()) {
            return;
        }
        Path file = files.getFirst().toAbsolutePath().normalize();
        List<Path> rest = files.subList(1, files.size());
        background.call(
                () -> PluginNeeds.prepared(KettleFiles.read(file)),
                document -> {
                    editorOf(file).ifPresentOrElse(open -> current.set(Optional.of(open)), () -> show(document));
                    remember(file);
                    open(rest);
                },
                failure -> {
                    prompts.complain("Cannot open " + file.getFileName(), LadleException.describe(failure));
                    open(rest);
                });
    }

    public void save(Editor editor) {
        save(editor, () -> {});
    }

    public void saveAs(Editor editor) {
        saveAs(editor, () -> {});
    }

    public void close(Editor editor) {
        close(editor, () -> {});
    }

    /** Goes on only if every document could be closed. */
    public void closeAll(Runnable then) {
        if (editors.isEmpty()) {
            then.run();
        } else {
            close(editors.getLast(), () -> closeAll(then));
        }
    }

    private void close(Editor editor, Runnable then) {
        String title = editor.title().getValue();
        if (editor.runner().hasOwnRun() && !prompts.askToStop(title)) {
            return;
        }
        Runnable closing = () -> {
            editor.runner().close();
            editors.remove(editor);
            if (current.get().equals(Optional.of(editor))) {
                current.set(editors.reversed().stream().findFirst());
            }
            then.run();
        };
        switch (editor.changed().getValue() ? prompts.askToSave(title) : Prompts.Answer.DISCARD) {
            case SAVE -> save(editor, closing);
            case DISCARD -> closing.run();
            case CANCEL -> {}
        }
    }

    private void save(Editor editor, Runnable then) {
        shelf.save(editor, then, () -> saveFile(editor, then));
    }

    private void saveFile(Editor editor, Runnable then) {
        ownFile(editor).ifPresentOrElse(file -> writeUnlessChanged(editor, file, then), () -> saveAs(editor, then));
    }

    private void writeUnlessChanged(Editor editor, Path file, Runnable then) {
        Document saved = editor.savedVersions().getValue();
        Document edited = editor.document();
        background.write(
                () -> DiskWatch.holdsOtherThan(saved, file) && DiskWatch.holdsOtherThan(edited, file),
                changed -> {
                    String answer = !changed
                            ? OVERWRITE
                            : prompts.choose(
                                    file.getFileName() + " has changed on the disk",
                                    "Another program has written it since you opened or saved it. Overwriting loses those changes.",
                                    OVERWRITE,
                                    "Cancel",
                                    SAVE_ELSEWHERE);
                    if (answer.equals(OVERWRITE)) {
                        write(editor, file, true, then);
                    } else if (answer.equals(SAVE_ELSEWHERE)) {
                        saveAs(editor, then);
                    }
                },
                complaining("Cannot save"));
    }

    private void saveAs(Editor editor, Runnable then) {
        shelf.saveAs(editor, then, () -> saveFileAs(editor, then));
    }

    private void saveFileAs(Editor editor, Runnable then) {
        String extension = editor.document() instanceof Job ? ".kjb" : ".ktr";
        String suggestion = editor.title().getValue() + (editor.file().isPresent() ? "" : extension);
        Optional<Path> folder = ownFile(editor).map(Path::getParent).or(this::lastFolder);
        picker.placeToSave(folder, suggestion).ifPresent(chosen -> {
            boolean complete = chosen.toString().toLowerCase(Locale.ROOT).endsWith(extension);
            Path file = Path.of(complete ? chosen.toString() : chosen + extension)
                    .toAbsolutePath()
                    .normalize();
            if (editorOf(file).filter(other -> other != editor).isPresent()) {
                prompts.complain("Cannot save", file + " is open in another tab.");
                return;
            }
            if (editor.file().isEmpty() && editor.document().name().matches("(Transformation|Job) \\d+")) {
                String name = file.getFileName().toString();
                editor.apply(new SetInfoTag("name", name.substring(0, name.length() - extension.length())));
            }
            // The picker asked about replacing only the name that was typed.
            write(editor, file, complete, then);
        });
    }

    private void write(Editor editor, Path file, boolean mayReplace, Runnable then) {
        Document before = editor.document();
        Document document = before.at(file);
        background.write(
                () -> {
                    if (!mayReplace && Files.exists(file)) {
                        throw new LadleException(file + " exists. Choose it by its full name to replace it.");
                    }
                    KettleFiles.save(document, file);
                    examples.copyNeighbours(before, file.resolveSibling(""))
                            .forEach(other -> background.onUi(() -> prompts.complain(
                                    "A file of the example was not copied",
                                    other + " exists, so the saved example reads that one.")));
                    return document;
                },
                written -> {
                    editor.markSaved(written);
                    remember(file);
                    then.run();
                },
                complaining("Cannot save"));
    }

    /** A document that was read from a file or a repository. A tab that has it already comes to the front. */
    public void reveal(Document read) {
        read.file().ifPresentOrElse(file -> open(List.of(file)), () -> bringToFront(read));
    }

    /** As {@link #reveal}, but at once and without reading it again. Its tab is then the current one. */
    public void bringToFront(Document read) {
        read.file()
                .map(file -> editorOf(file.toAbsolutePath().normalize()))
                .orElseGet(() -> editors.stream()
                        .filter(editor -> editor.document().isPlacedLike(read))
                        .findFirst())
                .ifPresentOrElse(open -> current.set(Optional.of(open)), () -> show(read));
    }

    /** In a new tab. */
    public void show(Document document) {
        Editor editor = new Editor(document, background, prompts::complain);
        editors.add(editor);
        current.set(Optional.of(editor));
    }

    private void remember(Path file) {
        if (!examples.contains(file)) {
            memory.change(preferences -> preferences.withRecent(file));
        }
    }

    private Optional<Path> ownFile(Editor editor) {
        return editor.file().filter(file -> !examples.contains(file));
    }

    private Optional<Editor> editorOf(Path file) {
        return editors.stream()
                .filter(editor -> editor.file().equals(Optional.of(file)))
                .findFirst();
    }

    private Optional<Path> lastFolder() {
        return memory.preferences().getValue().recentFiles().stream()
                .findFirst()
                .map(Path::getParent);
    }
}

package dev.ladle.designer.editor;

import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.cluster.PlacementOverlay;
import dev.ladle.designer.diagram.RunOverlay;
import dev.ladle.designer.run.Progress;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.designer.run.Runner;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.Move;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.picture.Diagram;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** One open document: its versions, its canvas, its checks and its runs. */
public final class Editor {
    private final Background background;
    private final BiConsumer<String, String> complaints;
    private final Board board = new Board();
    private final Discoveries discoveries = new Discoveries();
    private final Sampler sampler = new Sampler(discoveries);
    private final ObjectProperty<UnaryOperator<Graph>> overlay = new SimpleObjectProperty<>(UnaryOperator.identity());
    private final Runner runner;
    private final ObjectProperty<History> history;
    private final ObjectProperty<Document> saved;
    private final ObjectProperty<Inspection> inspection = new SimpleObjectProperty<>(Inspection.NONE);
    private final BooleanProperty changed = new SimpleBooleanProperty();
    private final BooleanProperty resultsShown = new SimpleBooleanProperty();
    private final StringProperty title = new SimpleStringProperty("");
    private Diagram diagram;
    private boolean inspecting;
    private boolean editedSinceRun;

    /** The complaints are told what could not be done, and why. */
    public Editor(Document document, Background background, BiConsumer<String, String> complaints) {
        this.background = background;
        this.complaints = complaints;
        saved = new SimpleObjectProperty<>(document);
        diagram = Diagram.of(document);
        history = new SimpleObjectProperty<>(History.of(document));
        runner = new Runner(background);
        runner.progress().subscribe(this::redraw);
        overlay.subscribe(this::redraw);
        runner.request().subscribe((_, _) -> inspect());
        runner.state().subscribe((before, _) -> {
            if (before == Runner.State.IDLE) {
                editedSinceRun = false;
                resultsShown.set(true);
            }
        });
        refresh();
    }

    /** Every version is at the place where the document was last saved. */
    public Document document() {
        return history.get().present().placedLike(saved.get());
    }

    public Optional<Transformation> transformation() {
        return document() instanceof Transformation transformation ? Optional.of(transformation) : Optional.empty();
    }

    public Optional<Job> job() {
        return document() instanceof Job job ? Optional.of(job) : Optional.empty();
    }

    public Optional<Path> file() {
        return saved.get().file();
    }

    public ObservableValue<Document> versions() {
        return history.map(History::present);
    }

    /** The document as it was last read or written. */
    public ObservableValue<Document> savedVersions() {
        return saved;
    }

    public ObservableValue<Inspection> inspection() {
        return inspection;
    }

    /** Whether saving would write something else than was read or last saved. */
    public ObservableValue<Boolean> changed() {
        return changed;
    }

    /** The file's name, or the document's while it has no file. */
    public ObservableValue<String> title() {
        return title;
    }

    /** The title, with a star while there are changes. */
    public ObservableValue<String> markedTitle() {
        return changed.flatMap(unsaved -> title.map(text -> unsaved ? text + "*" : text));
    }

    public BooleanProperty resultsShown() {
        return resultsShown;
    }

    public ObservableValue<Boolean> canUndo() {
        return history.map(versions -> !versions.past().isEmpty());
    }

    public ObservableValue<Boolean> canRedo() {
        return history.map(versions -> !versions.future().isEmpty());
    }

    /** The fields that the user has had files and databases tell, which dialogs and checks share. */
    public Discoveries discoveries() {
        return discoveries;
    }

    /** Keeps the rows that the Sample Rows tab and the dialogs share. */
    public Sampler sampler() {
        return sampler;
    }

    /** Marks that are put on the graph before it is shown, such as the way of a field. */
    public ObjectProperty<UnaryOperator<Graph>> overlay() {
        return overlay;
    }

    public Board board() {
        return board;
    }

    public Runner runner() {
        return runner;
    }

    /** The step that was selected last. */
    public Optional<String> selectedStep() {
        List<String> steps = selectedSteps();
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.getLast());
    }

    public List<String> selectedSteps() {
        return transformation().isPresent() ? selectedNodes() : List.of();
    }

    /** The ids of the selected steps or job entries, in the order of selecting. */
    public List<String> selectedNodes() {
        return board.selection().getValue().stream()
                .<String>mapMulti((item, names) -> {
                    if (item instanceof Item.OfNode(String id)) {
                        names.accept(id);
                    }
                })
                .toList();
    }

    /** Selects the step too, since the rows on show are those of the selected step. */
    public void preview(String step) {
        board.select(List.of(new Item.OfNode(step)));
        transformation().ifPresent(transformation -> runner.preview(transformation, step));
    }

    /** An edit that cannot be made is a complaint, and one that changes nothing leaves nothing to undo. */
    public void apply(Edit edit) {
        attempt(edit.label(), () -> {
            Document before = document();
            Document after = edit.applyTo(before);
            if (!after.equals(before)) {
                editedSinceRun |= !(edit instanceof Move);
                travel(history.get().then(after));
            }
        });
    }

    /** Does something that may be refused. A refusal is a complaint. */
    public void attempt(String what, Runnable work) {
        try {
            work.run();
        } catch (LadleException e) {
            complain(what, e);
        }
    }

    public void complain(String what, Throwable why) {
        complaints.accept(what, LadleException.describe(why));
    }

    /** Puts a whole other version in its place, which can be undone. */
    public void replace(Document other) {
        if (!other.equals(document())) {
            editedSinceRun = true;
            travel(history.get().then(other));
        }
    }

    public void undo() {
        editedSinceRun = true;
        travel(history.get().undone());
    }

    public void redo() {
        editedSinceRun = true;
        travel(history.get().redone());
    }

    /** The document is the one that was written, which later edits may have passed. */
    public void markSaved(Document written) {
        saved.set(written);
        refresh();
    }

    Diagram diagram() {
        return diagram;
    }

    private void travel(History next) {
        diagram = Diagram.of(next.present());
        history.set(next);
        refresh();
    }

    private void refresh() {
        Document document = document();
        changed.set(!document.equals(saved.get()));
        title.set(file().map(Path::getFileName).map(Path::toString).orElse(document.name()));
        redraw();
        inspect();
    }

    /** The counts and the failure of a finished run say nothing about a document that has changed since. */
    private void redraw() {
        Progress progress = editedSinceRun && runner.isIdle()
                ? Progress.NONE
                : runner.progress().getValue();
        Graph graph = RunOverlay.of(progress).on(diagram.graph(inspection.get().findings()));
        board.show(
                PlacementOverlay.on(overlay.get().apply(graph), inspection.get().placement()));
    }

    /** One at a time, so that a burst of edits is checked once more and not once for each. */
    public void inspect() {
        if (!inspecting) {
            inspecting = true;
            RunRequest request = runner.lastRequest();
            Document document = document();
            background.call(
                    () -> Inspection.of(document, discoveries, request),
                    found -> inspected(document, found),
                    failure -> inspected(document, Inspection.failed(failure)));
        }
    }

    private void inspected(Document document, Inspection found) {
        inspecting = false;
        inspection.set(found);
        redraw();
        if (!document.equals(document()) || !document.isPlacedLike(saved.get())) {
            inspect();
        }
    }
}

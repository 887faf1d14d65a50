package dev.ladle.designer.editing;

import static dev.ladle.designer.action.Entry.Divider.DIVIDER;
import static dev.ladle.designer.action.Entry.group;

import dev.ladle.canvas.gesture.Alignment;
import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Node;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.job.DrillDown;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.ShowStep;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.stage.Window;

/** The actions that work on the selection of the current document, with Spoon's keys. */
public final class EditingCommands {
    public final Action cut;
    public final Action copy;
    public final Action paste;
    public final Action duplicate;
    public final Action clearSelection;
    public final Action newHop;
    public final Action openReferenced;
    public final Action hide;
    public final Action detach;
    public final Action inputFields;
    public final Action outputFields;
    public final Action mapping;
    public final Action checkSelected;
    public final Action verify;
    public final Action options;
    public final Entry.Group align;
    public final Entry.Group hopsBetween;

    private final Workspace workspace;

    public EditingCommands(Window owner, Workspace workspace) {
        this.workspace = workspace;
        cut = when(editor -> new Clippings(editor).canCopy(), "Cut", editor -> new Clippings(editor).cut())
                .key("Shortcut+X");
        copy = when(editor -> new Clippings(editor).canCopy(), "Copy", editor -> new Clippings(editor).copy())
                .key("Shortcut+C");
        paste = when(
                        _ -> true,
                        "Paste",
                        editor -> new Clippings(editor)
                                .paste(editor.board().pointer().get()))
                .key("Shortcut+V");
        duplicate = when(
                        editor -> new Clippings(editor).canCopy(),
                        "Duplicate",
                        editor -> new Clippings(editor).duplicate())
                .key("Shortcut+D");
        clearSelection = when(
                editor -> !editor.board().selection().getValue().isEmpty(),
                "Clear Selection",
                editor -> editor.board().select(List.of()));
        newHop = when(
                        editor -> List.of(1, 2).contains(editor.selectedNodes().size()),
                        "New Hop",
                        editor -> newHop(editor.board()))
                .key("Shortcut+Shift+H");
        openReferenced = when(editor -> reference(editor).isPresent(), "Open Referenced Object", this::openReferenced)
                .key("F3");
        hide = onStep(
                "Hide",
                (editor, _) -> editor.apply(Edit.all(
                        "Hide",
                        editor.selectedSteps().stream()
                                .map(step -> new ShowStep(step, false))
                                .toList())));
        detach = rewiring("Detach", Wiring::detaching);
        hopsBetween = group(
                "Hops Within the Selection",
                rewiring("Enable All", (wiring, nodes) -> wiring.enablingBetween(nodes, true)),
                rewiring("Disable All", (wiring, nodes) -> wiring.enablingBetween(nodes, false)));
        inputFields = onStep("Input Fields…", (editor, step) -> FieldsDialog.show(owner, editor, step, false));
        outputFields = onStep("Output Fields…", (editor, step) -> FieldsDialog.show(owner, editor, step, true));
        mapping = when(
                editor -> editor.selectedStep()
                        .filter(step -> MappingDialog.suits(editor, step))
                        .isPresent(),
                "Mapping…",
                editor ->
                        MappingDialog.show(owner, editor, editor.selectedStep().orElseThrow()));
        checkSelected =
                onStep("Check Selected Steps", (editor, _) -> VerifyDialog.show(owner, editor, editor.selectedSteps()));
        verify = when(
                        editor -> editor.transformation().isPresent(),
                        "Verify",
                        editor -> VerifyDialog.show(owner, editor, List.of()))
                .icon("check")
                .key("F11");
        options = Action.of("Options…", () -> OptionsDialog.show(owner, workspace.memory()));
        align = group(
                "Align / Distribute",
                aligning("Align Left", Alignment.LEFT).key("Shortcut+Left"),
                aligning("Align Right", Alignment.RIGHT).key("Shortcut+Right"),
                aligning("Align Top", Alignment.TOP).key("Shortcut+Up"),
                aligning("Align Bottom", Alignment.BOTTOM).key("Shortcut+Down"),
                DIVIDER,
                aligning("Distribute Horizontally", Alignment.SPREAD_ACROSS).key("Alt+Right"),
                aligning("Distribute Vertically", Alignment.SPREAD_DOWN).key("Alt+Up"),
                DIVIDER,
                aligning("Snap to Grid", Alignment.GRID).key("Alt+Home"));
    }

    /** Two selected nodes are joined in the order of selecting. From one, the hop follows the pointer. */
    private static void newHop(Board board) {
        List<Node> nodes = board.selectedNodes();
        if (nodes.size() == 2) {
            board.report(
                    new Intent.Connect(nodes.getFirst().id(), nodes.getLast().id()));
        } else if (nodes.size() == 1) {
            board.gestures().aim(nodes.getFirst(), true);
        }
    }

    /** While a job runs, what an entry has called is shown as it runs. */
    private void openReferenced(Editor editor) {
        DrillDown drillDown = new DrillDown(workspace, editor);
        drillDown
                .childOf(editor.selectedNodes().getLast())
                .filter(_ -> !editor.runner().isIdle())
                .ifPresentOrElse(
                        drillDown::open,
                        () -> reference(editor).ifPresent(called -> ReferencedFlow.open(workspace, editor, called)));
    }

    private static Optional<FlowReference> reference(Editor editor) {
        return editor.board().selectedNodes().reversed().stream()
                .findFirst()
                .flatMap(node -> ReferencedFlow.of(editor.document(), node.id()));
    }

    private Action aligning(String title, Alignment alignment) {
        return when(
                editor -> editor.board().selectedNodes().size() >= alignment.leastNodes(),
                title,
                editor -> new CanvasEdits(editor).move(alignment.moves(editor.board())));
    }

    private Action onStep(String title, BiConsumer<Editor, String> work) {
        return when(
                editor -> editor.selectedStep().isPresent(),
                title,
                editor -> work.accept(editor, editor.selectedStep().orElseThrow()));
    }

    private Action rewiring(String title, BiFunction<Wiring, List<String>, Edit> edit) {
        return when(
                editor -> !editor.selectedNodes().isEmpty(),
                title,
                editor -> editor.apply(edit.apply(new Wiring(editor.document()), editor.selectedNodes())));
    }

    /** The condition is asked again whenever the selection or the document changes. */
    private Action when(Predicate<Editor> possible, String title, Consumer<Editor> work) {
        return Action.of(title, () -> workspace.current().get().filter(possible).ifPresent(work))
                .when(workspace.following(
                        editor -> editor.versions()
                                .flatMap(_ -> editor.board().selection().map(_ -> possible.test(editor))),
                        false));
    }
}

package dev.ladle.designer.window;

import static dev.ladle.designer.action.Entry.Divider.DIVIDER;
import static dev.ladle.designer.action.Entry.group;

import dev.ladle.canvas.gesture.Aids;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.cluster.ClusterActions;
import dev.ladle.designer.editing.Clippings;
import dev.ladle.designer.editing.EditingCommands;
import dev.ladle.designer.editing.NoteDialog;
import dev.ladle.designer.editing.Sharing;
import dev.ladle.designer.editing.Wiring;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.editor.CanvasEdits.HopChoice;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.editor.GraphEdits;
import dev.ladle.designer.finder.StepFinder;
import dev.ladle.designer.insight.FieldActions;
import dev.ladle.designer.job.DrillDown;
import dev.ladle.designer.job.HopConditions;
import dev.ladle.designer.partition.PartitionActions;
import dev.ladle.designer.run.RunActions;
import dev.ladle.designer.server.ServerActions;
import dev.ladle.designer.service.ServiceActions;
import dev.ladle.designer.sidebar.ViewTree;
import dev.ladle.drawing.Point;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.LaunchInParallel;
import dev.ladle.engine.edit.RemoveConnection;
import dev.ladle.engine.edit.RestackNote;
import dev.ladle.engine.edit.SetDistribution;
import dev.ladle.engine.edit.ShowStep;
import dev.ladle.picture.JobDiagram;
import java.util.List;
import java.util.Optional;
import javafx.stage.Window;

/** The context menus of the canvas and the View tree, and what opening one of their items does. */
record Popups(Window owner, Commands commands) implements ViewTree.Host {
    @Override
    public void open(Editor editor, Item item) {
        dialogs(editor).open(item);
    }

    @Override
    public void openConnection(Editor editor, Optional<String> name) {
        dialogs(editor).connection(name.orElse(""));
    }

    @Override
    public List<Entry> menu(Editor editor, Item item) {
        Optional<Transformation> flow = editor.transformation();
        Optional<List<Entry>> entries = switch (item) {
            case Item.OfNode(String id)
            when flow.isEmpty() ->
                editor.job().flatMap(job -> JobDiagram.entryOf(job, id)).map(entry -> entryMenu(editor, entry));
            case Item.OfNode(String name) ->
                flow.flatMap(steps -> steps.step(name))
                        .map(step ->
                                editor.board().graph().getValue().node(name).isPresent()
                                        ? stepMenu(editor, step)
                                        : hiddenStepMenu(editor, step));
            case Item.OfEdge edge ->
                GraphEdits.of(editor.document()).link(edge).map(link -> hopMenu(editor, edge, link.enabled()));
            case Item.OfNote(int index) -> Optional.of(noteMenu(editor, index));
        };
        return entries.orElse(
                List.of(commands.editing.openReferenced, commands.editing.align, commands.selectAll, commands.arrange));
    }

    @Override
    public List<Entry> connectionMenu(Editor editor, String name) {
        Sharing sharing = new Sharing(owner, editor, name);
        return List.of(
                Action.of("Edit…", () -> dialogs(editor).connection(name)),
                Action.of("Explore", () -> dialogs(editor).explore(name)),
                Action.of("Duplicate", sharing::duplicate),
                Action.of("Share…", sharing::share),
                Action.of("Stop Sharing…", sharing::stop),
                applying("Delete", editor, new RemoveConnection(name)));
    }

    @Override
    public ServiceActions services() {
        return commands.services;
    }

    @Override
    public PartitionActions partitions(Editor editor) {
        return new PartitionActions(owner, editor);
    }

    @Override
    public ServerActions servers() {
        return commands.servers;
    }

    @Override
    public ClusterActions clusters(Editor editor) {
        return new ClusterActions(owner, editor);
    }

    /** The item's menu, or else that of the canvas at this place. */
    List<Entry> menuAt(Editor editor, Optional<Item> item, Point at) {
        return item.map(target -> menu(editor, target)).orElseGet(() -> canvasMenu(editor, at));
    }

    private List<Entry> canvasMenu(Editor editor, Point at) {
        Aids aids = editor.board().aids().get();
        return List.of(
                Action.of(
                        editor.job().isPresent() ? "New Job Entry…" : "New Step…",
                        () -> StepFinder.show(
                                owner,
                                editor.document(),
                                "",
                                type -> new CanvasEdits(editor).add(type, aids.snap(at.x()), aids.snap(at.y())))),
                Action.of("New Note…", () -> NoteDialog.add(owner, editor, at)),
                Action.of("Paste Here", () -> new Clippings(editor).paste(Optional.of(at))),
                DIVIDER,
                commands.selectAll,
                commands.editing.clearSelection,
                commands.arrange,
                commands.zoomToFit,
                DIVIDER,
                commands.settings);
    }

    static List<Entry> choices(Editor editor, List<HopChoice> choices) {
        return choices.stream()
                .<Entry>map(choice -> applying(choice.label(), editor, choice.edit()))
                .toList();
    }

    private List<Entry> stepMenu(Editor editor, StepNode step) {
        Dialogs dialogs = dialogs(editor);
        EditingCommands editing = commands.editing;
        return List.of(
                editing.newHop,
                editing.openReferenced,
                Action.of("Edit…", () -> dialogs.open(new Item.OfNode(step.name())))
                        .key("Enter"),
                Action.of("Description…", () -> dialogs.description(step)),
                Action.of("Preview", () -> editor.preview(step.name()))
                        .key("F10")
                        .when(editor.runner().isIdle()),
                Action.of("Debug…", () -> RunActions.debug(owner, editor, step.name()))
                        .key("Shortcut+F10")
                        .when(editor.runner().isIdle()),
                RunActions.sniffMenu(editor, step.name()),
                DIVIDER,
                Action.of("Error Handling…", () -> dialogs.errorHandling(step.name())),
                group(
                        "Data Movement",
                        movement("Round Robin", editor, step, Distribution.ROUND_ROBIN),
                        movement("Load Balance", editor, step, Distribution.LOAD_BALANCE),
                        movement("Copy Data to Next Steps", editor, step, Distribution.COPY)),
                Action.of("Number of Copies…", () -> dialogs.copies(step))
                        .when(step.partitioning().isNone()),
                Action.of("Partitions…", () -> partitions(editor).openStep(step.name())),
                Action.of("Clusters…", () -> clusters(editor).mark(step)),
                commands.services.stepMenu(editor, step.name()),
                commands.analysis(Optional.of(step.name())).model(),
                commands.analysis(Optional.of(step.name())).visualize(),
                editing.mapping,
                new FieldActions(() -> owner, editor, step.name()).menu(),
                DIVIDER,
                editing.cut,
                editing.copy,
                editing.duplicate,
                delete(),
                editing.hide,
                editing.detach,
                DIVIDER,
                editing.inputFields,
                editing.outputFields.key("Space"),
                editing.checkSelected,
                DIVIDER,
                editing.align,
                editing.hopsBetween);
    }

    private List<Entry> entryMenu(Editor editor, JobEntry entry) {
        String id = JobDiagram.idOf(entry);
        EditingCommands editing = commands.editing;
        Optional<Running> child = drillDown(editor).childOf(id);
        return List.of(
                editing.newHop,
                editing.openReferenced,
                Action.of("Drill Down", () -> child.ifPresent(drillDown(editor)::open))
                        .when(child.isPresent()),
                Action.of("Edit…", () -> open(editor, new Item.OfNode(id))).key("Enter"),
                Action.of("Description…", () -> dialogs(editor).description(entry)),
                applying(
                                "Run Next Entries in Parallel",
                                editor,
                                new LaunchInParallel(entry.id(), !entry.launchesInParallel()))
                        .checked(entry.launchesInParallel()),
                DIVIDER,
                editing.cut,
                editing.copy,
                editing.duplicate,
                delete(),
                editing.detach,
                DIVIDER,
                editing.align,
                editing.hopsBetween);
    }

    DrillDown drillDown(Editor editor) {
        return new DrillDown(commands.workspace, editor);
    }

    private List<Entry> hiddenStepMenu(Editor editor, StepNode step) {
        Item item = new Item.OfNode(step.name());
        return List.of(
                Action.of("Show on Canvas", () -> {
                    editor.apply(new ShowStep(step.name(), true));
                    editor.board().focus(item);
                }),
                Action.of("Edit…", () -> open(editor, item)),
                delete());
    }

    private List<Entry> noteMenu(Editor editor, int index) {
        int last = editor.document().notes().size() - 1;
        return List.of(
                Action.of("Edit Note…", () -> open(editor, new Item.OfNote(index))),
                restacking("Raise Note", editor, index, last),
                restacking("Lower Note", editor, index, 0),
                DIVIDER,
                commands.editing.cut,
                commands.editing.copy,
                commands.editing.duplicate,
                delete());
    }

    private static Action restacking(String title, Editor editor, int index, int newIndex) {
        return Action.of(title, () -> {
                    editor.apply(new RestackNote(index, newIndex > index));
                    editor.board().select(List.of(new Item.OfNote(newIndex)));
                })
                .when(index != newIndex);
    }

    private List<Entry> hopMenu(Editor editor, Item.OfEdge hop, boolean enabled) {
        Wiring wiring = new Wiring(editor.document());
        boolean dangles = editor.transformation()
                .filter(flow ->
                        flow.step(hop.from()).isEmpty() || flow.step(hop.to()).isEmpty())
                .isPresent();
        return dangles
                ? List.of(delete())
                : List.of(
                        editor.job().isPresent()
                                ? new HopConditions(editor, hop).menu()
                                : new Entry.Group(
                                        "Use As",
                                        choices(editor, new CanvasEdits(editor).roleChoices(hop.from(), hop.to()))),
                        applying(
                                enabled ? "Disable" : "Enable",
                                editor,
                                wiring.edits().enable(hop, !enabled)),
                        applying("Flip Direction", editor, wiring.flipping(hop)),
                        applying("Enable This and All After It", editor, wiring.enablingFrom(hop, true)),
                        applying("Disable This and All After It", editor, wiring.enablingFrom(hop, false)),
                        DIVIDER,
                        delete());
    }

    /** The key is the canvas's own: in the menu bar it would also act while a table has the focus. */
    private Action delete() {
        return commands.delete.key("Delete");
    }

    private static Action movement(String title, Editor editor, StepNode step, Distribution distribution) {
        return applying(title, editor, new SetDistribution(step.name(), distribution))
                .checked(step.distribution() == distribution);
    }

    private static Action applying(String title, Editor editor, Edit edit) {
        return Action.of(title, () -> editor.apply(edit));
    }

    private Dialogs dialogs(Editor editor) {
        return new Dialogs(owner, editor, commands.workspace.picker());
    }
}

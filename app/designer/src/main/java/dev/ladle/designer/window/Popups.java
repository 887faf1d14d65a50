package dev.ladle.designer.window;

import static dev.ladle.designer.action.Entry.Divider.DIVIDER;
import static dev.ladle.designer.action.Entry.group;

import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Point;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.editor.CanvasEdits.HopChoice;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.run.RunActions;
import dev.ladle.designer.service.ServiceActions;
import dev.ladle.designer.sidebar.ViewTree;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.EnableHop;
import dev.ladle.engine.edit.RemoveConnection;
import dev.ladle.engine.edit.RemoveHop;
import dev.ladle.engine.edit.SetDistribution;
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
            case Item.OfNode(String name) ->
                flow.flatMap(steps -> steps.step(name)).map(step -> stepMenu(editor, step));
            case Item.OfEdge(String from, String to) ->
                flow.flatMap(hops -> hops.hop(from, to)).map(hop -> hopMenu(editor, hop));
            case Item.OfNote _ -> Optional.of(List.of(Action.of("Edit Note…", () -> open(editor, item)), delete()));
        };
        return entries.orElse(List.of(commands.selectAll, commands.arrange));
    }

    @Override
    public List<Entry> connectionMenu(Editor editor, String name) {
        return List.of(
                Action.of("Edit…", () -> dialogs(editor).connection(name)),
                applying("Delete", editor, new RemoveConnection(name)));
    }

    @Override
    public ServiceActions services() {
        return commands.services;
    }

    List<Entry> canvasMenu(Editor editor, Point at) {
        return List.of(
                Action.of("New Note…", () -> dialogs(editor).newNote(at)),
                DIVIDER,
                commands.selectAll,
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
        return List.of(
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
                Action.of("Number of Copies…", () -> dialogs.copies(step)),
                commands.services.stepMenu(editor, step.name()),
                DIVIDER,
                delete());
    }

    private List<Entry> hopMenu(Editor editor, Hop hop) {
        Edit flip =
                Edit.all("Flip hop", List.of(new RemoveHop(hop.from(), hop.to()), new AddHop(hop.to(), hop.from())));
        boolean joinsSteps = editor.transformation()
                .filter(flow ->
                        flow.step(hop.from()).isPresent() && flow.step(hop.to()).isPresent())
                .isPresent();
        return !joinsSteps
                ? List.of(delete())
                : List.of(
                        new Entry.Group(
                                "Use As", choices(editor, new CanvasEdits(editor).roleChoices(hop.from(), hop.to()))),
                        applying(
                                hop.enabled() ? "Disable" : "Enable",
                                editor,
                                new EnableHop(hop.from(), hop.to(), !hop.enabled())),
                        applying("Flip Direction", editor, flip),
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
        return new Dialogs(owner, editor);
    }
}

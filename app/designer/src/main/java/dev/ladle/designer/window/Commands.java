package dev.ladle.designer.window;

import static dev.ladle.designer.action.Entry.Divider.DIVIDER;
import static dev.ladle.designer.action.Entry.group;

import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.Arrangement;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.analysis.AnalysisActions;
import dev.ladle.designer.compare.CompareActions;
import dev.ladle.designer.editing.EditingCommands;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.export.PictureExport;
import dev.ladle.designer.finder.CommandPalette;
import dev.ladle.designer.finder.Search;
import dev.ladle.designer.form.HelpWindow;
import dev.ladle.designer.repository.RepositoryActions;
import dev.ladle.designer.run.RunActions;
import dev.ladle.designer.run.Runner.State;
import dev.ladle.designer.server.ServerActions;
import dev.ladle.designer.service.ServiceActions;
import dev.ladle.designer.variables.PropertiesDialog;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.Version;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.run.RunResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonType;
import javafx.stage.Window;

/** The one table of actions, with Spoon's keys. The menus, the toolbar and the popups are made from it. */
final class Commands {
    private static final double ZOOM_STEP = 1.25;
    private static final double LEAST_ZOOM_TO_FIT = 0.1;

    final Action newTransformation;
    final Action open;
    final Action save;
    final Action undo;
    final Action redo;
    final Action selectAll;
    final Action delete;
    final Action arrange;
    final Action settings;
    final Action zoomIn;
    final Action zoomOut;
    final Action zoomToFit;
    final Action results;
    final Action dark;
    final Action run;
    final Action pause;
    final Action stop;
    final Action preview;
    final ServiceActions services;
    final RepositoryActions repositories;
    final ServerActions servers;
    final EditingCommands editing;

    private final Window owner;
    final Workspace workspace;

    Commands(Window owner, Workspace workspace) {
        this.owner = owner;
        this.workspace = workspace;
        services = new ServiceActions(owner, workspace);
        repositories = new RepositoryActions(owner, workspace);
        workspace.use(repositories);
        servers = new ServerActions(owner, workspace, repositories.model());
        editing = new EditingCommands(owner, workspace);
        newTransformation = Action.of("New Transformation", workspace::newTransformation)
                .icon("new")
                .key("Shortcut+N");
        open = Action.of("Open…", workspace::chooseAndOpen).icon("open").key("Shortcut+O");
        save = onEditor("Save", workspace::save).icon("save").key("Shortcut+S");
        undo = onEditor("Undo", Editor::undo).icon("undo").key("Shortcut+Z").when(whether(Editor::canUndo));
        redo = onEditor("Redo", Editor::redo).icon("redo").key("Shortcut+Y").when(whether(Editor::canRedo));
        selectAll = onEditor("Select All", editor -> editor.board().selectAll()).key("Shortcut+A");
        delete = onEditor("Delete", editor -> new CanvasEdits(editor).deleteSelection())
                .when(whether(
                        editor -> editor.board().selection().map(_ -> new CanvasEdits(editor).canDeleteSelection())));
        arrange =
                onEditor("Arrange Automatically", this::arrange).icon("arrange").key("Shortcut+Shift+L");
        settings = inDialog("Settings…", dialogs -> dialogs.settings(workspace))
                .icon("settings")
                .key("Shortcut+T");
        zoomIn = onEditor("Zoom In", editor -> editor.board().zoomBy(ZOOM_STEP))
                .icon("zoom-in")
                .key("Shortcut+Equals");
        zoomOut = onEditor("Zoom Out", editor -> editor.board().zoomBy(1 / ZOOM_STEP))
                .icon("zoom-out")
                .key("Shortcut+Minus");
        zoomToFit = onEditor("Zoom to Fit", editor -> editor.board().fit(LEAST_ZOOM_TO_FIT))
                .icon("zoom-fit")
                .key("Shortcut+9");
        results = onEditor(
                        "Execution Results",
                        editor ->
                                editor.resultsShown().set(!editor.resultsShown().get()))
                .icon("results")
                .key("Shortcut+J")
                .checked(whether(Editor::resultsShown));
        dark = Action.of("Dark Theme", () -> workspace.memory().change(now -> now.withDark(!now.dark())))
                .icon("theme")
                .checked(workspace.memory().dark());
        run = inDialog("Run", dialogs -> dialogs.run(false))
                .icon("run")
                .key("F9")
                .when(whether(Commands::canRun));
        pause = onEditor("Pause", editor -> editor.runner().pauseOrResume())
                .icon("pause")
                .when(whether(editor -> editor.runner()
                        .state()
                        .map(state -> editor.job().isEmpty() && (state == State.RUNNING || state == State.PAUSED))))
                .checked(whileIn(State.PAUSED));
        stop = onEditor("Stop", editor -> editor.runner().stop())
                .icon("stop")
                .when(whileIn(State.RUNNING, State.PAUSED));
        preview = onEditor("Preview", editor -> editor.selectedStep().ifPresent(editor::preview))
                .icon("preview")
                .key("F10")
                .when(whether(Commands::canPreview));
    }

    List<Entry.Group> menus(Runnable findStep) {
        return List.of(
                group(
                        "_File",
                        group(
                                "New",
                                newTransformation.titled("Transformation"),
                                Action.of("Job", workspace::newJob).key("Shortcut+Alt+N"),
                                inDialog("Database Connection…", dialogs -> dialogs.connection(""))),
                        open,
                        DIVIDER,
                        save,
                        onEditor("Save As…", workspace::saveAs).key("Shortcut+Shift+S"),
                        DIVIDER,
                        group(
                                "Export",
                                new PictureExport(workspace).action("SVG"),
                                new PictureExport(workspace).action("PNG")),
                        new CompareActions(owner, workspace).menu(),
                        DIVIDER,
                        onEditor("Close", workspace::close).key("Shortcut+W"),
                        onEditor("Close All", _ -> workspace.closeAll(() -> {})).key("Shortcut+Shift+W"),
                        DIVIDER,
                        Action.of("Exit", this::exit).key("Shortcut+Q")),
                group(
                        "_Edit",
                        undo,
                        redo,
                        DIVIDER,
                        editing.cut,
                        editing.copy,
                        editing.paste,
                        editing.duplicate,
                        DIVIDER,
                        Action.of("Add Step or Job Entry…", findStep).key("Shortcut+K"),
                        editing.newHop,
                        editing.openReferenced,
                        selectAll,
                        editing.clearSelection,
                        delete,
                        DIVIDER,
                        onEditor("Search Open Files…", _ -> search()).key("Shortcut+F"),
                        DIVIDER,
                        editing.align,
                        arrange,
                        DIVIDER,
                        inDialog("Set Environment Variables…", Dialogs::setVariables)
                                .key("Shortcut+Alt+J"),
                        Action.of(
                                        "Edit the kettle.properties File…",
                                        () -> PropertiesDialog.show(
                                                owner, () -> workspace.editors().forEach(Editor::inspect)))
                                .key("Shortcut+Alt+P"),
                        settings),
                group(
                        "_View",
                        Action.of("Command Palette…", () -> palette(findStep)).key("Shortcut+Shift+P"),
                        DIVIDER,
                        zoomIn,
                        zoomOut,
                        onEditor("Zoom to 100%", editor -> editor.board().zoomTo(1))
                                .key("Shortcut+0"),
                        zoomToFit,
                        DIVIDER,
                        results,
                        dark),
                group(
                        "_Action",
                        run,
                        inDialog("Run Options…", dialogs -> dialogs.run(true))
                                .key("F8")
                                .when(run.enabled()),
                        onEditor(
                                        "Resume from the Failed Entry",
                                        editor -> editor.job().ifPresent(editor.runner()::resume))
                                .key("Shift+F9")
                                .when(whether(Commands::canResume)),
                        pause,
                        stop,
                        DIVIDER,
                        preview,
                        onEditor(
                                        "Debug…",
                                        editor -> editor.selectedStep()
                                                .ifPresent(step -> RunActions.debug(owner, editor, step)))
                                .key("Shortcut+F10")
                                .when(preview.enabled()),
                        analysis(Optional.empty()).model(),
                        analysis(Optional.empty()).visualize(),
                        editing.verify),
                group("_Tools", editing.options),
                repositories.menu(servers.menu()),
                group(
                        "_Help",
                        Action.of(
                                        "Steps and Job Entries",
                                        () -> HelpWindow.show(
                                                owner, workspace.current().get().flatMap(HelpWindow::pageOnSelection)))
                                .icon("help")
                                .key("F1"),
                        Action.of("About Ladle", this::about)));
    }

    AnalysisActions analysis(Optional<String> step) {
        return new AnalysisActions(owner, workspace, step);
    }

    List<Entry> toolbar() {
        return List.of(
                DIVIDER,
                newTransformation,
                open,
                save,
                DIVIDER,
                undo,
                redo,
                DIVIDER,
                run,
                pause,
                stop,
                preview,
                editing.verify,
                DIVIDER,
                arrange,
                settings);
    }

    void exit() {
        workspace.closeAll(owner::hide);
    }

    private void arrange(Editor editor) {
        var document = editor.document();
        workspace
                .background()
                .call(
                        () -> Arrangement.of(document),
                        move -> {
                            // The edit names steps by their index, so it fits no other version.
                            if (editor.document().equals(document)) {
                                editor.apply(move);
                                editor.board().fit(LEAST_ZOOM_TO_FIT);
                            }
                        },
                        new Alerts(owner)::reportFault);
    }

    private void search() {
        new Search(workspace, (editor, name) -> new Dialogs(owner, editor, workspace.picker()).connection(name))
                .show(owner);
    }

    /** Offers the menu of what is selected, or of the canvas, before the menu bar's. */
    private void palette(Runnable findStep) {
        List<Entry> entries = new ArrayList<>();
        workspace.current().get().ifPresent(editor -> {
            Board board = editor.board();
            Optional<Item> selected = board.selection().getValue().stream().reduce((_, later) -> later);
            entries.addAll(new Popups(owner, this)
                    .menuAt(
                            editor,
                            selected,
                            board.viewport().getValue().visible().center()));
        });
        entries.addAll(menus(findStep));
        CommandPalette.show(owner, entries);
    }

    private void about() {
        String text = "A designer and engine for Kettle's transformations and jobs.";
        Alerts.dialog(owner, "Ladle " + Version.NUMBER, text, ButtonType.OK).show();
    }

    private static ObservableValue<Boolean> canRun(Editor editor) {
        return editor.runner()
                .state()
                .flatMap(state -> editor.versions()
                        .map(_ -> state == State.IDLE
                                && (editor.transformation()
                                                .filter(flow -> !flow.steps().isEmpty())
                                                .isPresent()
                                        || editor.job().filter(Job::hasStart).isPresent())));
    }

    /** Before the tab's first run, an earlier one may have failed, here or on the command line. */
    private static ObservableValue<Boolean> canResume(Editor editor) {
        return canRun(editor)
                .map(ready -> ready
                        && editor.job().isPresent()
                        && editor.runner().lastRequest().remote().isEmpty()
                        && editor.runner()
                                .progress()
                                .getValue()
                                .result()
                                .filter(RunResult::succeeded)
                                .isEmpty());
    }

    private static ObservableValue<Boolean> canPreview(Editor editor) {
        return editor.runner()
                .state()
                .flatMap(state -> editor.board()
                        .selection()
                        .map(_ -> state == State.IDLE && editor.selectedStep().isPresent()));
    }

    private Action onEditor(String title, Consumer<Editor> work) {
        return Action.of(title, () -> workspace.current().get().ifPresent(work))
                .when(workspace.current().map(editor -> editor.isPresent()));
    }

    private Action inDialog(String title, Consumer<Dialogs> work) {
        return onEditor(title, editor -> work.accept(new Dialogs(owner, editor, workspace.picker())));
    }

    private ObservableValue<Boolean> whether(Function<Editor, ObservableValue<Boolean>> condition) {
        return workspace.following(condition, false);
    }

    private ObservableValue<Boolean> whileIn(State... states) {
        return whether(editor -> editor.runner().state().map(List.of(states)::contains));
    }
}

package dev.ladle.designer.service;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.RemoveDataService;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.stage.Stage;
import javafx.stage.Window;

/** What the menus of steps and of the View tree do with data services. */
public final class ServiceActions {
    private final Window owner;
    private final Workspace workspace;
    private final Engines engines = new Engines();

    public ServiceActions(Window owner, Workspace workspace) {
        this.owner = owner;
        this.workspace = workspace;
    }

    public Entry stepMenu(Editor editor, String step) {
        Optional<DataService> service = DataServices.onStep(flow(editor), step);
        Action adding = Action.of("New…", () -> add(editor, step)).when(service.isEmpty());
        return new Entry.Group(
                "Data Services",
                Stream.concat(Stream.of(adding), menu(editor, service).stream()).toList());
    }

    public List<Entry> menu(Editor editor, String name) {
        return menu(editor, DataServices.named(flow(editor), name));
    }

    /** Without a name, a new service on the selected step or else the last one. */
    public void open(Editor editor, Optional<String> name) {
        Transformation flow = flow(editor);
        Optional<String> last =
                flow.steps().reversed().stream().map(StepNode::name).findFirst();
        name.flatMap(known -> DataServices.named(flow, known))
                .ifPresentOrElse(
                        service -> edit(editor, service),
                        () -> add(editor, editor.selectedStep().or(() -> last).orElse("")));
    }

    private List<Entry> menu(Editor editor, Optional<DataService> service) {
        return List.of(
                on(service, "Edit…", chosen -> edit(editor, chosen)),
                on(service, "Test…", chosen -> test(editor, chosen.name())),
                on(service, "Delete", chosen -> editor.apply(new RemoveDataService(chosen.name()))));
    }

    private static Action on(Optional<DataService> service, String title, Consumer<DataService> work) {
        return Action.of(title, () -> service.ifPresent(work)).when(service.isPresent());
    }

    private void add(Editor editor, String step) {
        edit(editor, DataService.of("", step));
    }

    private void edit(Editor editor, DataService service) {
        ServiceDialog.show(
                owner,
                flow(editor),
                service,
                engines,
                workspace.picker(),
                editor::apply,
                (name, draft) -> trial(name, () -> draft));
    }

    /** The window follows the document, so a step can be changed between two queries. */
    private void test(Editor editor, String name) {
        Stage window = trial(name, () -> flow(editor));
        ListChangeListener<Editor> closing = _ -> {
            if (!workspace.editors().contains(editor)) {
                window.close();
            }
        };
        workspace.editors().addListener(closing);
        window.showingProperty().subscribe(() -> workspace.editors().removeListener(closing));
    }

    private Stage trial(String name, Supplier<Transformation> flow) {
        return TrialWindow.show(owner, new TrialModel(name, flow, engines, workspace.background()), generated -> {
            workspace.show(generated);
            owner.requestFocus();
        });
    }

    private static Transformation flow(Editor editor) {
        return editor.transformation().orElseThrow();
    }
}

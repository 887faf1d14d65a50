package dev.ladle.designer.sidebar;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.cluster.ClusterActions;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.partition.PartitionActions;
import dev.ladle.designer.server.ServerActions;
import dev.ladle.designer.service.ServiceActions;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.slave.SlaveServers;
import dev.ladle.icons.Icons;
import dev.ladle.picture.JobDiagram;
import dev.ladle.picture.StepLook;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;

/** The View tab: the connections, steps and hops of the current document. */
public final class ViewTree extends BorderPane {
    /** What the window can do with the lines. An absent connection is a new one. */
    public interface Host {
        void open(Editor editor, Item item);

        void openConnection(Editor editor, Optional<String> name);

        List<Entry> menu(Editor editor, Item item);

        List<Entry> connectionMenu(Editor editor, String name);

        PartitionActions partitions(Editor editor);

        ServiceActions services();

        ServerActions servers();

        ClusterActions clusters(Editor editor);
    }

    private sealed interface Subject {}

    private record Drawn(Item item) implements Subject {}

    private record Connection(Optional<String> name) implements Subject {}

    private record Partitions(Optional<String> schema) implements Subject {}

    private record Service(Optional<String> name) implements Subject {}

    private record Slave(Optional<String> name) implements Subject {}

    private record Cluster(Optional<String> name) implements Subject {}

    private final Workspace workspace;
    private final Host host;
    private final TreeView<Line<Subject>> tree = Line.tree(this::open, this::addMenu);

    public ViewTree(Workspace workspace, Host host) {
        this.workspace = workspace;
        this.host = host;
        tree.setId("view-tree");
        tree.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.CONTEXT_MENU) {
                Line.selectedIn(tree).ifPresent(subject -> popUp(subject, tree.localToScreen(tree.getWidth() / 2, 0)));
            }
        });
        tree.setAccessibleText("Connections, steps and hops");
        tree.getSelectionModel()
                .selectedItemProperty()
                .subscribe(() -> Line.selectedIn(tree).ifPresent(this::reveal));
        workspace
                .following(editor -> editor.versions().map(Optional::of), Optional.<Document>empty())
                .subscribe(this::show);
        workspace.current().subscribe(_ -> host.servers().readShared());
        host.servers()
                .sharedNames()
                .subscribe((_, _) -> show(workspace.current().get().map(Editor::document)));
    }

    private void show(Optional<Document> document) {
        tree.getSelectionModel().clearSelection();
        tree.getRoot().getChildren().setAll(document.map(ViewTree::folders).orElse(List.of()));
        document.map(this::slaves).ifPresent(tree.getRoot().getChildren()::add);
        setCenter(document.isPresent() ? tree : Parts.label("No file is open.", "empty"));
    }

    private TreeItem<Line<Subject>> slaves(Document document) {
        List<String> shared = host.servers().sharedNames().getValue();
        Stream<TreeItem<Line<Subject>>> named = Stream.concat(
                        SlaveServers.ownIn(document).stream().map(server -> server.text("name")), shared.stream())
                .distinct()
                .map(name -> Line.leaf(
                        name + (shared.contains(name) ? " (shared)" : ""),
                        () -> Icons.action("server"),
                        new Slave(Optional.of(name))));
        TreeItem<Line<Subject>> adding =
                Line.leaf("New slave server…", () -> Icons.action("add"), new Slave(Optional.empty()));
        return Line.heading(
                "Slave servers", Stream.concat(named, Stream.of(adding)).toList());
    }

    private static List<TreeItem<Line<Subject>>> folders(Document document) {
        Stream<String> names = document.connections().stream().map(connection -> connection.text("name"));
        TreeItem<Line<Subject>> connections =
                folder("Database connections", names, "database", "New connection…", Connection::new);
        return switch (document) {
            case Transformation flow ->
                List.of(
                        connections,
                        Line.heading(
                                "Steps",
                                flow.steps().stream()
                                        .map(step -> node(
                                                step.name() + (step.drawn() || flow.runs(step) ? "" : " (hidden)"),
                                                step.name(),
                                                StepLook.of(step)))
                                        .toList()),
                        Line.heading(
                                "Hops",
                                flow.hops().stream()
                                        .map(hop -> hop(hop.from() + " → " + hop.to(), hop.from(), hop.to()))
                                        .toList()),
                        partitionSchemas(flow),
                        clusters(flow),
                        services(flow));
            case Job job ->
                List.of(
                        connections,
                        Line.heading(
                                "Job entries",
                                job.entries().stream()
                                        .map(entry -> node(entry.name(), JobDiagram.idOf(entry), StepLook.of(entry)))
                                        .toList()),
                        Line.heading(
                                "Hops",
                                job.hops().stream()
                                        .map(hop -> hop(
                                                hop.from().name() + " → "
                                                        + hop.to().name(),
                                                JobDiagram.idOf(hop.from()),
                                                JobDiagram.idOf(hop.to())))
                                        .toList()));
        };
    }

    private static TreeItem<Line<Subject>> services(Transformation flow) {
        Stream<String> names = DataServices.of(flow).stream().map(DataService::name);
        return folder("Data services", names, "data-service", "New data service…", Service::new);
    }

    private static TreeItem<Line<Subject>> partitionSchemas(Transformation flow) {
        Stream<String> names = flow.partitionSchemas().stream().map(PartitionSchema::name);
        return folder("Partition schemas", names, PartitionActions.ICON, "New partition schema…", Partitions::new);
    }

    /** Named things, and a last line that adds one, whose subject has no name. */
    private static TreeItem<Line<Subject>> folder(
            String title,
            Stream<String> names,
            String icon,
            String adding,
            Function<Optional<String>, Subject> subject) {
        return Line.heading(
                title,
                Stream.concat(
                                names.map(name ->
                                        Line.leaf(name, () -> Icons.action(icon), subject.apply(Optional.of(name)))),
                                Stream.of(
                                        Line.leaf(adding, () -> Icons.action("add"), subject.apply(Optional.empty()))))
                        .toList());
    }

    private static TreeItem<Line<Subject>> clusters(Transformation flow) {
        Stream<String> names = ClusterSchema.allIn(flow).stream().map(ClusterSchema::name);
        return folder("Cluster schemas", names, "server", "New cluster schema…", Cluster::new);
    }

    private static TreeItem<Line<Subject>> node(String name, String id, StepLook look) {
        return Line.leaf(name, () -> Parts.tile(look, 18), new Drawn(new Item.OfNode(id)));
    }

    private static TreeItem<Line<Subject>> hop(String text, String from, String to) {
        return Line.leaf(text, () -> Icons.action("hop"), new Drawn(new Item.OfEdge(from, to)));
    }

    private void reveal(Subject subject) {
        if (subject instanceof Drawn(Item item)) {
            workspace.current().get().ifPresent(editor -> editor.board().focus(item));
        }
    }

    private void open(Subject subject) {
        Editor editor = workspace.current().get().orElseThrow();
        switch (subject) {
            case Drawn(Item item) -> host.open(editor, item);
            case Connection(Optional<String> name) -> host.openConnection(editor, name);
            case Partitions(Optional<String> schema) -> host.partitions(editor).openSchema(schema);
            case Service(Optional<String> name) -> host.services().open(editor, name);
            case Slave(Optional<String> name) -> host.servers().open(editor, name);
            case Cluster(Optional<String> name) -> host.clusters(editor).open(name);
        }
    }

    private void addMenu(Line.Cell<Subject> cell) {
        cell.setOnContextMenuRequested(event -> cell.subject()
                .ifPresent(subject -> popUp(subject, new Point2D(event.getScreenX(), event.getScreenY()))));
    }

    private void popUp(Subject subject, Point2D screen) {
        Editor editor = workspace.current().get().orElseThrow();
        reveal(subject);
        List<Entry> entries = switch (subject) {
            case Drawn(Item item) -> host.menu(editor, item);
            case Connection(Optional<String> name) ->
                name.map(known -> host.connectionMenu(editor, known)).orElse(List.of());
            case Partitions(Optional<String> schema) ->
                schema.map(host.partitions(editor)::schemaMenu).orElse(List.of());
            case Service(Optional<String> name) ->
                name.map(known -> host.services().menu(editor, known)).orElse(List.of());
            case Slave(Optional<String> name) ->
                name.map(known -> host.servers().menu(editor, known)).orElse(List.of());
            case Cluster(Optional<String> name) ->
                name.map(host.clusters(editor)::menu).orElse(List.of());
        };
        Controls.popup(entries).show(getScene().getWindow(), screen.getX(), screen.getY());
    }
}

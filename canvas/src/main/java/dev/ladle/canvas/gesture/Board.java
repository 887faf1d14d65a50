package dev.ladle.canvas.gesture;

import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Placed;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.Point;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The state of a canvas, apart from its pixels: the graph, what is selected and what is on view. */
public final class Board {
    private final ObjectProperty<Graph> graph = new SimpleObjectProperty<>(Graph.EMPTY);
    private final ObjectProperty<Set<Item>> selection = new SimpleObjectProperty<>(Set.of());
    private final ObjectProperty<Viewport> viewport = new SimpleObjectProperty<>(Viewport.INITIAL);
    private final ObjectProperty<Aids> aids = new SimpleObjectProperty<>(Aids.ALL);
    private final ObjectProperty<Optional<Point>> pointer = new SimpleObjectProperty<>(Optional.empty());
    private final Gestures gestures = new Gestures(this);
    private Consumer<Intent> listener = _ -> {};

    public ObjectProperty<Aids> aids() {
        return aids;
    }

    /** The place of the graph that the mouse rests on, if it is over the canvas. */
    public ObjectProperty<Optional<Point>> pointer() {
        return pointer;
    }

    public Gestures gestures() {
        return gestures;
    }

    public ObservableValue<Graph> graph() {
        return graph;
    }

    /** In the order of selecting. */
    public ObservableValue<Set<Item>> selection() {
        return selection;
    }

    public ObservableValue<Viewport> viewport() {
        return viewport;
    }

    /** Items that are still there stay selected. */
    public void show(Graph next) {
        Set<Item> present = next.items().collect(Collectors.toSet());
        graph.set(next);
        select(selection.get().stream().filter(present::contains).toList());
    }

    public void select(Collection<? extends Item> items) {
        Set<Item> next = new LinkedHashSet<>(items);
        if (!next.equals(selection.get())) {
            selection.set(Collections.unmodifiableSet(next));
        }
    }

    public void selectAll() {
        select(graph.get().placed().map(Placed::item).toList());
    }

    public boolean isSelected(Item item) {
        return selection.get().contains(item);
    }

    /** In the order of selecting. */
    public List<Node> selectedNodes() {
        return selection.get().stream()
                .flatMap(
                        item -> item instanceof Item.OfNode(String id) ? graph.get().node(id).stream() : Stream.empty())
                .toList();
    }

    /** Selects the item alone, and brings it into view. */
    public void focus(Item item) {
        select(List.of(item));
        revealSelection();
    }

    public void revealSelection() {
        selectedArea().ifPresent(area -> view(viewport.get().revealing(area.grown(24))));
    }

    /** Around the selected nodes and notes. */
    public Optional<Area> selectedArea() {
        return graph.get()
                .placed()
                .filter(placed -> isSelected(placed.item()))
                .map(Placed::area)
                .reduce(Area::union);
    }

    /** The view stays over the graph, and off negative places unless something is there. */
    public void view(Viewport wanted) {
        Area bounds = graph.get().bounds().orElse(new Area(0, 0, 0, 0));
        viewport.set(wanted.from(new Point(
                Math.clamp(wanted.origin().x(), Math.min(0, bounds.x()), Math.max(0, bounds.right())),
                Math.clamp(wanted.origin().y(), Math.min(0, bounds.y()), Math.max(0, bounds.bottom())))));
    }

    public void zoomTo(double zoom) {
        view(viewport.get().zoomed(zoom));
    }

    public void zoomBy(double factor) {
        zoomTo(viewport.get().zoom() * factor);
    }

    public void fit(double leastZoom) {
        graph.get().bounds().ifPresent(bounds -> view(viewport.get().fitting(bounds, leastZoom)));
    }

    public void onIntent(Consumer<Intent> listener) {
        this.listener = listener;
    }

    public void report(Intent intent) {
        listener.accept(intent);
    }
}

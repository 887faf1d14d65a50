package dev.ladle.canvas.model;

import dev.ladle.drawing.Point;
import java.util.Optional;
import java.util.Set;

/** What the user asks of a canvas. The canvas never changes its graph: its owner answers by showing another. */
public sealed interface Intent {
    record Move(Set<Item> items, int right, int down) implements Intent {}

    record Connect(String from, String to) implements Intent {}

    /** A node without edges was moved onto an edge. */
    record Split(Move move, String node, Item.OfEdge edge) implements Intent {}

    /** An edge was clicked, and is selected by now. */
    record Click(Item.OfEdge edge) implements Intent {}

    /** A letter, a digit or a space was typed. */
    record Type(String character) implements Intent {}

    record Delete(Set<Item> items) implements Intent {}

    /** A double-click on an item or on the background, or Enter on an item. */
    record Open(Optional<Item> item) implements Intent {}

    /** A context menu is wanted at this place of the graph. The item is selected by then. */
    record Menu(Optional<Item> item, Point at) implements Intent {}

    /** Something was dragged in; the place is on the grid, for the top left corner of a new node. */
    record Drop(String payload, int x, int y) implements Intent {}
}

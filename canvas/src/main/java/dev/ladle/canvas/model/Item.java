package dev.ladle.canvas.model;

/** Names a part of a graph, and stays the same while that part moves or changes its looks. */
public sealed interface Item {
    record OfNode(String id) implements Item {}

    record OfEdge(String from, String to) implements Item {}

    record OfNote(int index) implements Item {}
}

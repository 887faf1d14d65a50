package dev.ladle.canvas.model;

/** A part of a graph that has a place of its own, and so can be moved. */
public sealed interface Placed permits Node, Note {
    Item item();

    Area area();
}

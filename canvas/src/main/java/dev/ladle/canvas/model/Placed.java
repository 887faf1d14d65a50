package dev.ladle.canvas.model;

import dev.ladle.drawing.Area;

/** A part of a graph that has a place of its own, and so can be moved. */
public sealed interface Placed permits Node, Note {
    Item item();

    Area area();
}

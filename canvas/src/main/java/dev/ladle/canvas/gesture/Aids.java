package dev.ladle.canvas.gesture;

import dev.ladle.canvas.layout.AutoLayout;

/**
 * What a canvas offers to help with placing things and finding them.
 *
 * @param grid the side of a square of the grid; 1 lets things lie anywhere
 * @param guides whether a dragged node catches on the rows and columns of the others
 */
public record Aids(int grid, boolean showsGrid, boolean guides, boolean minimap) {
    public static final Aids ALL = new Aids(AutoLayout.GRID, true, true, true);

    public int snap(double coordinate) {
        return (int) Math.round(coordinate / grid) * grid;
    }
}

package dev.ladle.designer.workspace;

import dev.ladle.designer.editor.Editor;

/** A place other than files in which documents are kept. What it does not take on, it leaves to {@code inFiles}. */
public interface Shelf {
    Shelf NONE = new Shelf() {};

    default void open(Runnable inFiles) {
        inFiles.run();
    }

    /** Runs {@code then} once the document is saved. */
    default void save(Editor editor, Runnable then, Runnable inFiles) {
        inFiles.run();
    }

    default void saveAs(Editor editor, Runnable then, Runnable inFiles) {
        inFiles.run();
    }
}

package dev.ladle.engine.step;

import java.util.List;

/** A step that puts out sorted rows. */
public interface GivesOrder {
    /** The fields of its output, the most significant first. */
    List<String> sortedBy();
}

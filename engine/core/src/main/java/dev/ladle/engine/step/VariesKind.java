package dev.ladle.engine.step;

/** A record of settings in which what one setting means depends on another. */
public interface VariesKind {
    /** The kind of a component as things stand, in place of the one that it declares. */
    Kind kindOf(String component, Kind declared);
}

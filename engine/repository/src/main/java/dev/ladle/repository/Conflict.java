package dev.ladle.repository;

import dev.ladle.engine.LadleException;

/** A change was refused because it would have replaced someone's work. */
public final class Conflict extends LadleException {
    private static final long serialVersionUID = 1;

    public Conflict(String message) {
        super(message);
    }

    public static Conflict taken(ItemPath path) {
        return new Conflict("There is already a " + path.describe() + ".");
    }
}

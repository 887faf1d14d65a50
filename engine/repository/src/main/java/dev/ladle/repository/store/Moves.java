package dev.ladle.repository.store;

import dev.ladle.engine.LadleException;
import dev.ladle.repository.Conflict;
import dev.ladle.repository.ItemPath;

/** The moves that no repository allows. */
final class Moves {
    private Moves() {}

    static void requirePossible(ItemPath from, ItemPath to) {
        requireNotRoot(from);
        if (from.kind() != to.kind()) {
            throw new LadleException(
                    "A " + from.kind().noun() + " cannot become a " + to.kind().noun() + ".");
        }
        if (to.isRoot()) {
            throw Conflict.taken(to);
        }
        if (to.folder().isWithin(from)) {
            throw intoItself(from);
        }
    }

    static void requireNotRoot(ItemPath path) {
        if (path.isRoot()) {
            throw new LadleException("The root folder stays where it is.");
        }
    }

    static LadleException intoItself(ItemPath folder) {
        return new LadleException("The " + folder.describe() + " cannot be moved into itself.");
    }
}

package dev.ladle.repository;

import java.util.Optional;

/**
 * Who saves, why, and over what.
 *
 * @param basedOn the version that was edited; empty for something new
 */
public record Change(String author, String comment, Optional<String> basedOn) {
    /** Throws unless the newest revision at a path is the one that was edited. */
    public void requireBasedOn(Optional<Revision> newest, ItemPath path) {
        if (newest.map(Revision::version).equals(basedOn)) {
            return;
        }
        if (basedOn.isEmpty()) {
            throw Conflict.taken(path);
        }
        throw new Conflict("The " + path.describe()
                + newest.map(revision -> revision.author().isEmpty()
                                ? " was changed"
                                : " got revision " + revision.number() + " from " + revision.author())
                        .orElse(" was moved or trashed")
                + " after you opened it. Nothing was saved.");
    }
}

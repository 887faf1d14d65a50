package dev.ladle.repository;

import java.time.Instant;
import java.util.Comparator;

/**
 * A line of a folder's listing.
 *
 * @param id tells it from everything else in the repository
 * @param author of the newest revision; empty where that is not known
 */
public record Item(ItemPath path, String id, String author, Instant modified) {
    public static final Comparator<Item> BY_KIND_AND_NAME = Comparator.<Item, ItemKind>comparing(
                    item -> item.path.kind())
            .thenComparing(item -> item.path.name(), String.CASE_INSENSITIVE_ORDER);
}

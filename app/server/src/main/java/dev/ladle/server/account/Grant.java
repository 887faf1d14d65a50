package dev.ladle.server.account;

import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import java.util.Locale;

/** A right on a folder or an object. */
public record Grant(Right right, ItemPath path) {
    /** The path of an object ends in its extension. */
    public static Grant of(Right right, String path) {
        return new Grant(right, ItemPath.ofFile(ItemKind.ofFile(path).orElse(ItemKind.FOLDER), path));
    }

    @Override
    public String toString() {
        return right.name().toLowerCase(Locale.ROOT) + " " + path + path.kind().extension();
    }
}

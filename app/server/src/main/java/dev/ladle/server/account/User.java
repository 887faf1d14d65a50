package dev.ladle.server.account;

import dev.ladle.repository.ItemPath;
import dev.ladle.server.http.Refused;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * Someone who has signed in, with their own rights and those of their groups.
 *
 * @param identity tells the account from a removed one of the same name
 * @param spelling makes equal the paths that the repository takes for one
 */
public record User(
        String name,
        String identity,
        boolean isAdmin,
        boolean mayUpload,
        List<Grant> grants,
        UnaryOperator<ItemPath> spelling) {
    public boolean may(Right right, ItemPath path) {
        ItemPath asked = spelling.apply(path);
        return isAdmin
                || grants.stream()
                        .anyMatch(
                                grant -> grant.right().includes(right) && asked.isWithin(spelling.apply(grant.path())));
    }

    /** Whether runs and schedules of that owner are theirs to see and control. Ána and ána are two accounts. */
    public boolean actsFor(String owner) {
        return isAdmin || name.equals(owner);
    }

    /** Whether it shows in a listing: the user has some right on it, or on something in it. */
    public boolean sees(ItemPath path) {
        ItemPath asked = spelling.apply(path);
        return isAdmin
                || path.isRoot()
                || grants.stream()
                        .map(grant -> spelling.apply(grant.path()))
                        .anyMatch(granted -> asked.isWithin(granted) || granted.isWithin(asked));
    }

    public void require(Right right, ItemPath path) {
        if (!may(right, path)) {
            throw new Refused(
                    403, name + " may not " + right.name().toLowerCase(Locale.ROOT) + " the " + path.describe() + ".");
        }
    }
}

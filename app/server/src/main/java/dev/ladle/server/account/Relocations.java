package dev.ladle.server.account;

import dev.ladle.repository.Item;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Missing;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Trashed;
import dev.ladle.repository.store.Transaction;
import dev.ladle.server.schedule.Schedules;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Keeps rights and schedules with what moves in the repository. The stores share no transaction, so a change is announced
 * first, and {@link #settle} then sees in the repository whether it happened. That works as well after a kill.
 */
public record Relocations(Repository repository, Accounts accounts, Schedules schedules) {
    private enum Action {
        /** The detail is the new path. */
        MOVE,
        /** The detail has the ids of what was trashed from the path before. */
        TRASH,
        /** The detail is the id in the trash. */
        RECOVER,
        EMPTY_TRASH,
        UPGRADE
    }

    private record Announced(Action action, ItemPath path, String detail) {}

    public void announceMove(ItemPath from, ItemPath to) {
        // A move to a taken path is refused, but would look as if it had happened.
        if (!isSpelt(to)) {
            announce(Action.MOVE, from, to.toString());
        }
    }

    public void announceTrash(ItemPath path) {
        announce(Action.TRASH, path, trashedFrom(path).stream().map(Trashed::id).collect(Collectors.joining("/")));
    }

    public void announceRecovery(Trashed item) {
        if (trashIds().contains(item.id())) {
            announce(Action.RECOVER, item.path(), item.id());
        }
    }

    public void announceEmptyTrash() {
        announce(Action.EMPTY_TRASH, ItemPath.ROOT, "");
    }

    /** The rights that went to the trash with it count too, so that trashing one's own folder can be undone. */
    public boolean mayRecover(User user, Trashed item) {
        return user.may(Right.WRITE, item.path())
                || accounts.file().reading(sql -> grants(sql).couldWrite(user.name(), item));
    }

    /** To be called after each change to the repository, whether it failed or not, and before the first. */
    public void settle() {
        List<Announced> all = accounts.file()
                .reading(sql -> sql.rows(
                        "SELECT * FROM relocation ORDER BY id",
                        row -> new Announced(
                                Action.valueOf(row.getString("action")),
                                GrantTables.pathIn(row),
                                row.getString("detail"))));
        if (!all.isEmpty()) {
            accounts.file().writing(sql -> {
                for (Announced change : all) {
                    follow(change, grants(sql));
                }
                return sql.change("DELETE FROM relocation");
            });
        }
    }

    private void follow(Announced change, GrantTables grants) throws SQLException {
        ItemPath path = change.path;
        switch (change.action) {
            case MOVE -> {
                ItemPath to = ItemPath.of(path.kind(), change.detail);
                if (isSpelt(to)) {
                    schedules.follow(path, to, accounts.spelling());
                    grants.move(path, to);
                }
            }
            case TRASH -> {
                List<String> earlier = List.of(change.detail.split("/", -1));
                for (Trashed item : trashedFrom(path)) {
                    if (!earlier.contains(item.id())) {
                        grants.trash(grants.within(path), item);
                    }
                }
            }
            case RECOVER -> {
                if (!trashIds().contains(change.detail)) {
                    grants.recover(change.detail);
                }
            }
            case EMPTY_TRASH -> grants.keepOnlyThoseOf(trashIds());
            case UPGRADE -> trashLeftovers(grants);
        }
    }

    /** A path that is in use again keeps its rights, since nothing tells whether they were granted anew. */
    private void trashLeftovers(GrantTables grants) throws SQLException {
        for (Trashed item : repository.trashed()) {
            if (!exists(item.path())) {
                grants.trash(grants.within(item.path()), item);
            }
        }
    }

    private void announce(Action action, ItemPath path, String detail) {
        accounts.file()
                .writing(sql -> sql.change(
                        "INSERT INTO relocation (action, kind, path, detail) VALUES (?, ?, ?, ?)",
                        action.name(),
                        path.kind().name(),
                        path.toString(),
                        detail));
    }

    /** With its name in this very case, since a move may change nothing else. A hidden file is in no listing. */
    private boolean isSpelt(ItemPath path) {
        if (!exists(path)) {
            return false;
        }
        List<String> alike = repository.list(path.folder()).stream()
                .map(Item::path)
                .filter(other -> other.kind() == path.kind() && other.name().equalsIgnoreCase(path.name()))
                .map(ItemPath::name)
                .toList();
        return alike.isEmpty() || alike.contains(path.name());
    }

    private boolean exists(ItemPath path) {
        try {
            var _ = path.isFolder() ? repository.list(path) : repository.read(path);
            return true;
        } catch (Missing _) {
            return false;
        }
    }

    private List<Trashed> trashedFrom(ItemPath path) {
        ItemPath asked = accounts.spelling().apply(path);
        return repository.trashed().stream()
                .filter(item -> accounts.spelling().apply(item.path()).equals(asked))
                .toList();
    }

    private Set<String> trashIds() {
        return repository.trashed().stream().map(Trashed::id).collect(Collectors.toSet());
    }

    private GrantTables grants(Transaction sql) {
        return new GrantTables(sql, accounts.spelling());
    }
}

package dev.ladle.server.account;

import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Trashed;
import dev.ladle.repository.store.Transaction;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Moves rights, in one transaction on the account store, as their folders and objects move. */
record GrantTables(Transaction sql, UnaryOperator<ItemPath> spelling) {
    private static final String AT_PATH = " FROM granted WHERE kind = ? AND path = ?";

    /** The paths with rights on them, at or below one. */
    List<ItemPath> within(ItemPath top) throws SQLException {
        return sql.rows("SELECT DISTINCT kind, path FROM granted", GrantTables::pathIn).stream()
                .filter(path -> spelling.apply(path).isWithin(spelling.apply(top)))
                .toList();
    }

    void move(ItemPath from, ItemPath to) throws SQLException {
        for (ItemPath path : within(from)) {
            sql.change(
                    "UPDATE OR REPLACE granted SET path = ? WHERE kind = ? AND path = ?",
                    spelling.apply(path).afterMove(spelling.apply(from), to).toString(),
                    path.kind().name(),
                    path.toString());
        }
    }

    void trash(List<ItemPath> paths, Trashed item) throws SQLException {
        // An id comes again if its item was recovered without the server.
        forget(item.id());
        for (ItemPath path : paths) {
            String kind = path.kind().name();
            sql.change(
                    "INSERT INTO trashed_grant SELECT ?, principal, kind, path, access" + AT_PATH,
                    item.id(),
                    kind,
                    path.toString());
            sql.change("DELETE" + AT_PATH, kind, path.toString());
        }
    }

    void recover(String id) throws SQLException {
        sql.change(
                "INSERT OR IGNORE INTO granted SELECT principal, kind, path, access FROM trashed_grant WHERE item = ?",
                id);
        forget(id);
    }

    void keepOnlyThoseOf(Set<String> trashed) throws SQLException {
        for (String id : sql.rows("SELECT DISTINCT item FROM trashed_grant", row -> row.getString(1))) {
            if (!trashed.contains(id)) {
                forget(id);
            }
        }
    }

    /** Whether the user, or a group of theirs, could write to all of something when it was trashed. */
    boolean couldWrite(String user, Trashed item) throws SQLException {
        return sql.rows("""
                SELECT kind, path FROM trashed_grant, principal AS asking
                WHERE item = ? AND access = ? AND asking.name = ?
                  AND (principal = asking.id OR principal IN (SELECT of_group FROM membership WHERE member = asking.id))""", GrantTables::pathIn, item.id(), Right.WRITE.name(), user).stream()
                .map(spelling)
                .anyMatch(spelling.apply(item.path())::equals);
    }

    static ItemPath pathIn(ResultSet row) throws SQLException {
        return ItemPath.of(ItemKind.valueOf(row.getString("kind")), row.getString("path"));
    }

    private void forget(String id) throws SQLException {
        sql.change("DELETE FROM trashed_grant WHERE item = ?", id);
    }
}

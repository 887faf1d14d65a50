package dev.ladle.repository.store;

import dev.ladle.repository.Change;
import dev.ladle.repository.Conflict;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Missing;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Trashed;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Ladle's own store: one SQLite file, in which every save is a revision. Names match ignoring the case of A to Z. */
public record SqliteRepository(String name, Path place) implements Repository {
    private static final StoreFile.Format FORMAT = new StoreFile.Format("repository", 0x4C61646C, 1, StoreFile.class);
    private static final Node ROOT = new Node(1, ItemPath.ROOT);
    private static final String NEWEST =
            "revision ON revision.item = item.id AND number = (SELECT max(number) FROM revision AS other WHERE other.item = item.id)";

    /** A row of the table item, and its path as the store spells it. */
    private record Node(long id, ItemPath path) {}

    /** Creates the file if there is none. */
    public static SqliteRepository open(String name, Path file) {
        SqliteRepository repository =
                new SqliteRepository(name, file.toAbsolutePath().normalize());
        repository.file().prepare();
        return repository;
    }

    @Override
    public String location() {
        return place.toString();
    }

    @Override
    public Optional<Path> localPath() {
        return Optional.of(place);
    }

    @Override
    public boolean keepsHistory() {
        return true;
    }

    @Override
    public List<Item> list(ItemPath folder) {
        return file().reading(sql -> {
            Node parent = require(sql, folder);
            List<Item> items = sql.rows(
                    "SELECT item.id, kind, name, coalesce(author, '') AS author, coalesce(saved_at, created_at) AS modified"
                            + " FROM item LEFT JOIN " + NEWEST + " WHERE parent = ?",
                    row -> new Item(
                            pathIn(parent.path, row),
                            row.getString("id"),
                            row.getString("author"),
                            Instant.parse(row.getString("modified"))),
                    parent.id);
            return items.stream().sorted(Item.BY_KIND_AND_NAME).toList();
        });
    }

    @Override
    public Optional<Content> find(ItemPath path) {
        return file().reading(sql -> {
            Optional<Node> node = node(sql, path);
            return node.isEmpty() ? Optional.empty() : newest(sql, node.get());
        });
    }

    @Override
    public Content read(ItemPath path, int revision) {
        return file().reading(sql -> {
            Node node = require(sql, path);
            return sql
                    .rows(
                            "SELECT * FROM revision WHERE item = ? AND number = ?",
                            row -> content(node.path, row),
                            node.id,
                            revision)
                    .stream()
                    .findFirst()
                    .orElseThrow(() -> new Missing(this, "revision " + revision + " of the " + path.describe()));
        });
    }

    @Override
    public List<Content> connections() {
        return file().reading(sql -> sql.rows(
                "SELECT kind, name, revision.* FROM item JOIN " + NEWEST
                        + " WHERE parent = ? AND kind = ? ORDER BY name",
                row -> content(pathIn(ItemPath.ROOT, row), row),
                ROOT.id,
                ItemKind.CONNECTION.name()));
    }

    @Override
    public List<Revision> history(ItemPath path) {
        return file().reading(sql -> sql.rows(
                "SELECT id, number, author, comment, saved_at FROM revision WHERE item = ? ORDER BY number DESC",
                SqliteRepository::revision,
                require(sql, path).id));
    }

    @Override
    public Content write(ItemPath path, byte[] bytes, Change change) {
        return file().writing(sql -> {
            Node node = created(sql, path);
            Optional<Revision> before = newest(sql, node).map(Content::revision);
            change.requireBasedOn(before, path);
            sql.change(
                    "INSERT INTO revision (item, number, author, comment, saved_at, content) VALUES (?, ?, ?, ?, ?, ?)",
                    node.id,
                    before.map(Revision::number).orElse(0) + 1,
                    change.author(),
                    change.comment(),
                    now(),
                    bytes);
            return newest(sql, node).orElseThrow();
        });
    }

    @Override
    public void createFolder(ItemPath folder) {
        file().writing(sql -> created(sql, folder));
    }

    @Override
    public void move(ItemPath from, ItemPath to) {
        Moves.requirePossible(from, to);
        file().writing(sql -> place(sql, require(sql, from), to));
    }

    @Override
    public void trash(ItemPath path) {
        Moves.requireNotRoot(path);
        file().writing(sql -> {
            Node node = require(sql, path);
            return sql.change(
                    "UPDATE item SET parent = NULL, trashed_from = ?, trashed_at = ? WHERE id = ?",
                    node.path.folder().toString(),
                    now(),
                    node.id);
        });
    }

    @Override
    public List<Trashed> trashed() {
        return file().reading(sql -> sql.rows(
                "SELECT * FROM item WHERE trashed_at IS NOT NULL ORDER BY julianday(trashed_at) DESC",
                row -> new Trashed(
                        row.getString("id"),
                        pathIn(ItemPath.ofFolder(row.getString("trashed_from")), row),
                        Instant.parse(row.getString("trashed_at")))));
    }

    @Override
    public void recover(Trashed trashed) {
        file().writing(sql -> {
            long id = sql.number("SELECT id FROM item WHERE id = ? AND trashed_at IS NOT NULL", trashed.id())
                    .orElseThrow(
                            () -> new Missing(this, "trashed " + trashed.path().describe()));
            return place(sql, new Node(id, trashed.path()), trashed.path());
        });
    }

    @Override
    public void emptyTrash() {
        String doomed = "WITH RECURSIVE doomed AS (SELECT id FROM item WHERE trashed_at IS NOT NULL"
                + " UNION SELECT item.id FROM item JOIN doomed ON parent = doomed.id) ";
        file().writing(sql -> sql.change(doomed + "DELETE FROM revision WHERE item IN doomed")
                + sql.change(doomed + "DELETE FROM item WHERE id IN doomed"));
    }

    private StoreFile file() {
        return new StoreFile(place, FORMAT);
    }

    private Node require(Transaction sql, ItemPath path) throws SQLException {
        return node(sql, path).orElseThrow(() -> new Missing(this, path.describe()));
    }

    private static int place(Transaction sql, Node node, ItemPath to) throws SQLException {
        Node parent = created(sql, to.folder());
        // Only now are both paths spelt alike.
        if (parent.path.isWithin(node.path)) {
            throw Moves.intoItself(node.path);
        }
        if (child(sql, parent, to).filter(other -> other.id != node.id).isPresent()) {
            throw Conflict.taken(to);
        }
        return sql.change(
                "UPDATE item SET parent = ?, name = ?, trashed_from = NULL, trashed_at = NULL WHERE id = ?",
                parent.id,
                to.name(),
                node.id);
    }

    private static Optional<Node> node(Transaction sql, ItemPath path) throws SQLException {
        if (path.isRoot()) {
            return Optional.of(ROOT);
        }
        Optional<Node> parent = node(sql, path.folder());
        return parent.isEmpty() ? parent : child(sql, parent.get(), path);
    }

    private static Node created(Transaction sql, ItemPath path) throws SQLException {
        if (path.isRoot()) {
            return ROOT;
        }
        Node parent = created(sql, path.folder());
        if (child(sql, parent, path).isEmpty()) {
            sql.change(
                    "INSERT INTO item (parent, kind, name, created_at) VALUES (?, ?, ?, ?)",
                    parent.id,
                    path.kind().name(),
                    path.name(),
                    now());
        }
        return child(sql, parent, path).orElseThrow();
    }

    private static Optional<Node> child(Transaction sql, Node parent, ItemPath path) throws SQLException {
        return sql
                .rows(
                        "SELECT id, kind, name FROM item WHERE parent = ? AND kind = ? AND name = ?",
                        row -> new Node(row.getLong("id"), pathIn(parent.path, row)),
                        parent.id,
                        path.kind().name(),
                        path.name())
                .stream()
                .findFirst();
    }

    private static Optional<Content> newest(Transaction sql, Node node) throws SQLException {
        return sql
                .rows(
                        "SELECT * FROM revision WHERE item = ? ORDER BY number DESC LIMIT 1",
                        row -> content(node.path, row),
                        node.id)
                .stream()
                .findFirst();
    }

    private static ItemPath pathIn(ItemPath folder, ResultSet row) throws SQLException {
        return folder.child(ItemKind.valueOf(row.getString("kind")), row.getString("name"));
    }

    private static Content content(ItemPath path, ResultSet row) throws SQLException {
        return new Content(path, revision(row), row.getBytes("content"));
    }

    private static Revision revision(ResultSet row) throws SQLException {
        return new Revision(
                row.getInt("number"),
                row.getString("id"),
                row.getString("author"),
                row.getString("comment"),
                Instant.parse(row.getString("saved_at")));
    }

    private static String now() {
        return Instant.now().toString();
    }
}

package dev.ladle.server.account;

import dev.ladle.engine.LadleException;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repository;
import dev.ladle.repository.store.SqliteRepository;
import dev.ladle.repository.store.StoreFile;
import dev.ladle.repository.store.Transaction;
import dev.ladle.server.state.StateFolder;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.StringUtil;
import org.eclipse.jetty.util.security.Credential;

/** A server's users and groups. Nothing is cached, so a change by any process holds from the next request. */
public final class Accounts implements AccountBook {
    private static final int SHORTEST_PASSWORD = 8;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} ._@-]{0,99}");

    private final StateFolder state;
    private final StoreFile file;
    private final Map<String, String> configured;
    private final UnaryOperator<ItemPath> spelling;

    /** What a name's password is checked against. An unknown name has one too, so that it takes as long. */
    record Login(Optional<User> user, String stored, Predicate<String> accepts) {}

    private record Row(long id, String identity, Principal principal, String hash) {}

    /** The configured accounts are Carte's: administrators whose passwords stay in its files. */
    public Accounts(StateFolder state, Map<String, String> configured, Repository repository) {
        this.state = state;
        this.file = state.accounts();
        this.configured = configured;
        this.spelling = repository instanceof SqliteRepository ? Accounts::inLowerCase : UnaryOperator.identity();
    }

    public boolean isEmpty() {
        return configured.isEmpty()
                && file.reading(sql -> sql.number("SELECT 1 FROM principal WHERE password_hash IS NOT NULL LIMIT 1"))
                        .isEmpty();
    }

    public Optional<User> find(String name) {
        return login(name).user;
    }

    @Override
    public List<Principal> all() {
        return file.reading(sql -> rows(sql, "ORDER BY password_hash IS NULL, name")).stream()
                .map(Row::principal)
                .toList();
    }

    @Override
    public void save(Principal principal, Optional<String> password) {
        if (!NAME.matcher(principal.name()).matches()) {
            throw new LadleException("'" + principal.name()
                    + "' cannot be a name. A name has up to 100 letters, digits, spaces and . _ @ -");
        }
        if (principal.isGroup() && (password.isPresent() || !principal.groups().isEmpty())) {
            throw new LadleException("A group has no password, and is in no group.");
        }
        Optional<String> hash = password.map(Accounts::hashOfNew);
        change(sql -> write(sql, principal, hash));
    }

    void setPassword(String user, String password) {
        if (configured.containsKey(user)) {
            throw new LadleException("The password of " + user + " is set in Carte's files.");
        }
        String hash = hashOfNew(password);
        change(sql -> sql.change("UPDATE principal SET password_hash = ? WHERE name = ?", hash, user));
    }

    private static String hashOfNew(String password) {
        if (password.length() < SHORTEST_PASSWORD) {
            throw new LadleException("A password needs at least " + SHORTEST_PASSWORD + " characters.");
        }
        return PasswordHash.of(password);
    }

    /** The first account. Whoever starts the server chooses its password, of any length. */
    public void createAdmin(String name, String password) {
        String hash = PasswordHash.of(password);
        change(sql -> write(sql, Principal.user(name).withAdmin(true), Optional.of(hash)));
    }

    @Override
    public void remove(String name) {
        file.writing(sql -> {
            Row row = named(sql, name).orElseThrow(() -> new LadleException("There is no user or group " + name + "."));
            keepingAnAdmin(sql, _ -> sql.change("DELETE FROM principal WHERE id = ?", row.id));
            // Before the name is free, so that a kill leaves nothing for its next holder.
            if (!row.principal.isGroup() && !configured.containsKey(row.principal.name())) {
                state.orphan(row.principal.name());
            }
            return 0;
        });
    }

    /** Makes equal the paths that the repository takes for one. */
    UnaryOperator<ItemPath> spelling() {
        return spelling;
    }

    StoreFile file() {
        return file;
    }

    Login login(String name) {
        String fromCarte = configured.get(name);
        if (fromCarte != null) {
            return new Login(
                    Optional.of(new User(name, "", true, true, List.of(), spelling)),
                    fromCarte,
                    Credential.getCredential(fromCarte)::check);
        }
        return file.reading(sql -> {
            Optional<Row> row = named(sql, name).filter(found -> !found.principal.isGroup());
            String hash = row.map(Row::hash).orElse(PasswordHash.NOBODY);
            Optional<User> user = row.isEmpty() ? Optional.empty() : Optional.of(userOf(sql, row.get()));
            return new Login(user, hash, password -> PasswordHash.fits(hash, password));
        });
    }

    private User userOf(Transaction sql, Row row) throws SQLException {
        List<Principal> all = new ArrayList<>(List.of(row.principal));
        for (String group : row.principal.groups()) {
            all.add(named(sql, group).orElseThrow().principal);
        }
        return new User(
                row.principal.name(),
                row.identity,
                all.stream().anyMatch(Principal::isAdmin),
                all.stream().anyMatch(one -> one.isAdmin() || one.mayUpload()),
                all.stream().flatMap(one -> one.grants().stream()).toList(),
                spelling);
    }

    private void change(StoreFile.Work<?> work) {
        file.writing(sql -> {
            keepingAnAdmin(sql, work);
            return 0;
        });
    }

    /** Refuses a change that would leave nobody to make the next. */
    private void keepingAnAdmin(Transaction sql, StoreFile.Work<?> work) throws SQLException, IOException {
        boolean hadAdmin = hasAdmin(sql);
        work.in(sql);
        if (hadAdmin && configured.isEmpty() && !hasAdmin(sql)) {
            throw new LadleException("That would leave the server without an administrator.");
        }
    }

    private static boolean hasAdmin(Transaction sql) throws SQLException {
        return sql.number("SELECT 1 FROM principal WHERE admin"
                        + " AND (password_hash IS NOT NULL OR id IN (SELECT of_group FROM membership)) LIMIT 1")
                .isPresent();
    }

    private static long write(Transaction sql, Principal principal, Optional<String> hash) throws SQLException {
        String name = principal.name();
        Optional<Row> before = named(sql, name);
        if (before.filter(row -> row.principal.isGroup() != principal.isGroup()).isPresent()) {
            throw new LadleException("There is already a " + (principal.isGroup() ? "user " : "group ") + name + ".");
        }
        if (before.isEmpty() && !principal.isGroup() && hash.isEmpty()) {
            throw new LadleException("The new user " + name + " needs a password.");
        }
        long id = sql.number(
                        "INSERT INTO principal (name, password_hash, admin, upload, identity)"
                                + " VALUES (?, nullif(?, ''), ?, ?, hex(randomblob(16)))"
                                + " ON CONFLICT DO UPDATE SET admin = excluded.admin, upload = excluded.upload,"
                                + " password_hash = coalesce(excluded.password_hash, password_hash) RETURNING id",
                        name,
                        hash.orElse(""),
                        principal.isAdmin(),
                        principal.mayUpload())
                .orElseThrow();
        sql.change("DELETE FROM membership WHERE member = ?", id);
        for (String group : principal.groups()) {
            Row of = named(sql, group)
                    .filter(row -> row.principal.isGroup())
                    .orElseThrow(() -> new LadleException("There is no group " + group + "."));
            sql.change("INSERT OR IGNORE INTO membership VALUES (?, ?)", id, of.id);
        }
        writeGrants(sql, id, principal.grants());
        return id;
    }

    private static void writeGrants(Transaction sql, long id, List<Grant> grants) throws SQLException {
        sql.change("DELETE FROM granted WHERE principal = ?", id);
        for (Grant grant : grants) {
            sql.change(
                    "INSERT OR IGNORE INTO granted VALUES (?, ?, ?, ?)",
                    id,
                    grant.path().kind().name(),
                    grant.path().toString(),
                    grant.right().name());
        }
    }

    private static Optional<Row> named(Transaction sql, String name) throws SQLException {
        return rows(sql, "WHERE name = ?", name).stream().findFirst();
    }

    private static List<Row> rows(Transaction sql, String clause, Object... values) throws SQLException {
        return sql.rows(
                "SELECT id, identity, name, coalesce(password_hash, '') AS hash, admin, upload FROM principal "
                        + clause,
                row -> {
                    long id = row.getLong("id");
                    String hash = row.getString("hash");
                    Principal principal = new Principal(
                            row.getString("name"),
                            hash.isEmpty(),
                            row.getBoolean("admin"),
                            row.getBoolean("upload"),
                            groupsOf(sql, id),
                            grantsOf(sql, id));
                    return new Row(id, row.getString("identity"), principal, hash);
                },
                values);
    }

    private static List<String> groupsOf(Transaction sql, long id) throws SQLException {
        return sql.rows(
                "SELECT name FROM membership JOIN principal ON id = of_group WHERE member = ? ORDER BY name",
                row -> row.getString(1),
                id);
    }

    private static List<Grant> grantsOf(Transaction sql, long id) throws SQLException {
        return sql.rows(
                "SELECT access, kind, path FROM granted WHERE principal = ? ORDER BY path, kind, access",
                row -> new Grant(
                        Right.valueOf(row.getString(1)),
                        ItemPath.of(ItemKind.valueOf(row.getString(2)), row.getString(3))),
                id);
    }

    private static ItemPath inLowerCase(ItemPath path) {
        return ItemPath.of(path.kind(), StringUtil.asciiToLowerCase(path.toString()));
    }
}

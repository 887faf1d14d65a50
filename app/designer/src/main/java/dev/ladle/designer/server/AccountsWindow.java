package dev.ladle.designer.server;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.server.account.AccountBook;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Principal;
import dev.ladle.server.account.RemoteAccounts;
import dev.ladle.server.account.Right;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.stage.Window;

/** The users and groups of a Ladle server, with their rights, for its administrators. */
final class AccountsWindow {
    private final AccountBook book;
    private final Listing<Principal> listing;

    enum Allowed implements Choice.Plain {
        READ,
        EXECUTE,
        WRITE
    }

    record Granted(
            @Setting(tag = "right", label = "Right") Allowed right,

            @Setting(tag = "path", label = "On, such as /sales or /sales/load.ktr")
            String path) {}

    record Account(
            @Setting(tag = "fresh", label = "") boolean fresh,
            @Setting(tag = "user", label = "") boolean user,

            @Setting(tag = "name", label = "Name", appliesIf = "fresh", tab = "Account")
            String name,

            @Setting(tag = "password", label = "New password", kind = Kind.PASSWORD, appliesIf = "user")
            String password,

            @Setting(tag = "admin", label = "Administrator") boolean admin,

            @Setting(
                    tag = "upload",
                    label = "May run uploaded flows",
                    help = "Remote runs need this. A flow can do whatever the server's process can.")
            boolean upload,

            @Setting(tag = "groups/group", label = "Groups", appliesIf = "user")
            List<String> groups,

            @Setting(tag = "grants/grant", label = "Rights", tab = "Rights")
            List<Granted> grants) {
        static Account of(Principal principal) {
            return new Account(
                    principal.name().isEmpty(),
                    !principal.isGroup(),
                    principal.name(),
                    "",
                    principal.isAdmin(),
                    principal.mayUpload(),
                    principal.groups(),
                    principal.grants().stream()
                            .map(grant -> new Granted(
                                    Allowed.valueOf(grant.right().name()),
                                    grant.path() + grant.path().kind().extension()))
                            .toList());
        }

        Principal principal() {
            if (grants.stream().anyMatch(row -> row.path().isBlank())) {
                throw new LadleException("Each right needs a path. The whole repository is /.");
            }
            return new Principal(
                    name.strip(),
                    !user,
                    admin,
                    upload,
                    groups.stream().filter(group -> !group.isBlank()).toList(),
                    grants.stream()
                            .map(row -> Grant.of(
                                    Right.valueOf(row.right().name()),
                                    row.path().strip()))
                            .toList());
        }
    }

    private AccountsWindow(Window owner, Background background, String name, ServerLink server) {
        book = new RemoteAccounts(server);
        listing = new Listing<>(
                owner,
                background,
                new FormDialog.Header(
                        Listing.ICON, "Accounts of " + name, "A user has their own rights and those of their groups."),
                book::all,
                Principal::name);
    }

    static void show(Window owner, Background background, String name, ServerLink server) {
        new AccountsWindow(owner, background, name, server).show();
    }

    private void show() {
        listing.column("Name", 180, Principal::name)
                .column("Kind", 80, principal -> principal.isGroup() ? "Group" : "User")
                .column("Groups", 200, principal -> String.join(", ", principal.groups()))
                .column("Rights", 440, AccountsWindow::rightsOf)
                .button("add-user", Action.of("Add User…", () -> edit("New user", Principal.user(""))))
                .button("add-group", Action.of("Add Group…", () -> edit("New group", Principal.group(""))))
                .editing(principal -> edit(principal.name(), principal))
                .removing(
                        _ -> true,
                        Principal::name,
                        "Its rights go with it, from the next request on. A user's schedules are turned off.",
                        principal -> book.remove(principal.name()))
                .show(listing.table);
    }

    private void edit(String title, Principal principal) {
        String help = principal.isGroup() || principal.name().isEmpty() ? "" : "Leave the password empty to keep it.";
        List<String> groups = listing.table.getItems().stream()
                .filter(Principal::isGroup)
                .map(Principal::name)
                .toList();
        listing.ask(listing.question(title, help, Account.of(principal)).offering("groups", groups), this::save);
    }

    private void save(Account account) {
        Principal principal = account.principal();
        if (account.fresh() && book.named(principal.name()).isPresent()) {
            throw new LadleException("There is already an account named '" + principal.name() + "'.");
        }
        book.save(principal, Optional.of(Secrets.resolve(account.password())).filter(password -> !password.isEmpty()));
    }

    private static String rightsOf(Principal principal) {
        return Stream.concat(
                        Stream.of(principal.isAdmin() ? "administrator" : "", principal.mayUpload() ? "upload" : ""),
                        principal.grants().stream().map(Grant::toString))
                .filter(right -> !right.isEmpty())
                .collect(Collectors.joining(", "));
    }
}

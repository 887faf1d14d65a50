package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.repository.Repository;
import dev.ladle.repository.remote.ServerRepository;
import dev.ladle.server.account.AccountBook;
import dev.ladle.server.account.Grant;
import dev.ladle.server.account.Principal;
import dev.ladle.server.account.RemoteAccounts;
import dev.ladle.server.account.Right;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "account",
        description = "Manages a server's users, groups and rights. Changes hold at once.",
        footer = {
            "",
            "A password is asked for, or taken from LADLE_PASSWORD.",
            "The repository may be a server that you have connected to.",
            "",
            "Example:",
            "  ladle account add-group analysts",
            "  ladle account add ana --group analysts",
            "  ladle account grant analysts execute /sales"
        })
final class AccountCommand {
    @CommandLine.Mixin
    ServedRepository server = new ServedRepository();

    private final Terminal terminal;

    /** What can be said of a user or a group. What is not said stays. */
    static final class Powers {
        @Option(names = "--admin", negatable = true, description = "May do everything.")
        Optional<Boolean> admin = Optional.empty();

        @Option(names = "--upload", negatable = true, description = "May run code that is sent to the server.")
        Optional<Boolean> upload = Optional.empty();

        @Option(names = "--group", paramLabel = "GROUP", description = "Puts a user in a group.")
        List<String> joined = List.of();

        @Option(names = "--leave", paramLabel = "GROUP", description = "Takes a user out of a group.")
        List<String> left = List.of();

        Principal applyTo(Principal principal) {
            return principal
                    .withAdmin(admin.orElse(principal.isAdmin()))
                    .withUpload(upload.orElse(principal.mayUpload()))
                    .withGroups(Stream.concat(principal.groups().stream(), joined.stream())
                            .filter(group -> left.stream().noneMatch(group::equalsIgnoreCase))
                            .toList());
        }
    }

    AccountCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Command(description = "Lists users and groups, with their rights.")
    void list() {
        for (Principal principal : book().all()) {
            terminal.print((principal.isGroup() ? "group " : "user ")
                    + principal.name()
                    + (principal.isAdmin() ? ", administrator" : "")
                    + (principal.mayUpload() ? ", may upload" : "")
                    + (principal.groups().isEmpty() ? "" : ", in " + String.join(" and ", principal.groups())));
            principal.grants().forEach(grant -> terminal.print("  " + grant));
        }
    }

    @Command(description = "Adds a user, with no rights but those given.")
    void add(@Parameters(paramLabel = "NAME") String name, @CommandLine.Mixin Powers powers) {
        free(name).save(powers.applyTo(Principal.user(name)), Optional.of(terminal.askPassword(name)));
    }

    @Command(name = "add-group", description = "Adds a group.")
    void addGroup(@Parameters(paramLabel = "NAME") String name, @CommandLine.Mixin Powers powers) {
        free(name).save(powers.applyTo(Principal.group(name)), Optional.empty());
    }

    @Command(description = "Changes a user or a group.")
    void set(@Parameters(paramLabel = "NAME") String name, @CommandLine.Mixin Powers powers) {
        change(name, powers::applyTo);
    }

    @Command(description = "Sets a user's password.")
    void password(@Parameters(paramLabel = "NAME") String name) {
        AccountBook book = book();
        if (book instanceof RemoteAccounts remote && remote.server().user().equalsIgnoreCase(name)) {
            remote.changeOwnPassword(terminal.askPassword(name));
        } else {
            book.save(existing(book, name), Optional.of(terminal.askPassword(name)));
        }
    }

    @Command(description = "Removes a user or a group.")
    void remove(@Parameters(paramLabel = "NAME") String name) {
        book().remove(name);
    }

    @Command(description = "Gives a right on a folder or an object.")
    void grant(
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "RIGHT", description = "read, execute or write") Right right,
            @Parameters(paramLabel = "PATH", description = "/sales, or /sales/nightly.kjb") String path) {
        Grant grant = Grant.of(right, path);
        change(
                name,
                principal -> principal.withGrants(Stream.concat(principal.grants().stream(), Stream.of(grant))
                        .toList()));
    }

    @Command(description = "Takes back a right, as 'list' shows it.")
    void revoke(
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "RIGHT") Right right,
            @Parameters(paramLabel = "PATH") String path) {
        Grant grant = Grant.of(right, path);
        change(name, principal -> {
            List<Grant> rest = new ArrayList<>(principal.grants());
            if (!rest.remove(grant)) {
                throw new LadleException(
                        name + " was not granted '" + grant + "'. 'ladle account list' shows what was.");
            }
            return principal.withGrants(rest);
        });
    }

    private void change(String name, UnaryOperator<Principal> change) {
        AccountBook book = book();
        book.save(change.apply(existing(book, name)), Optional.empty());
    }

    private AccountBook free(String name) {
        AccountBook book = book();
        if (book.named(name).isPresent()) {
            throw new LadleException("There is already a user or group " + name + ".");
        }
        return book;
    }

    private static Principal existing(AccountBook book, String name) {
        return book.named(name).orElseThrow(() -> new LadleException("There is no user or group " + name + "."));
    }

    private AccountBook book() {
        Repository served = server.open();
        return served instanceof ServerRepository remote
                ? new RemoteAccounts(remote.server())
                : server.accounts(served);
    }
}

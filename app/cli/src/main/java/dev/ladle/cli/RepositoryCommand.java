package dev.ladle.cli;

import dev.ladle.engine.remote.ServerLink;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Session;
import dev.ladle.repository.exchange.Export;
import dev.ladle.repository.exchange.Import;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "repository",
        description = "Creates, lists, fills and exports repositories.",
        footer = {
            "",
            "Example:",
            "  ladle repository create Main",
            "  ladle repository import -r Main export.xml",
            "  ladle kitchen -rep=Main -dir=/sales -job=nightly"
        })
final class RepositoryCommand {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

    @Option(
            names = {"-r", "--repository"},
            paramLabel = "NAME",
            scope = ScopeType.INHERIT,
            description = "A name, or the path of a repository's file or folder. Without it: default.")
    Optional<String> chosen = Optional.empty();

    private final Terminal terminal;

    RepositoryCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Command(description = "Creates a repository, or gives a name to an existing one or to a folder of files.")
    void create(
            @Parameters(paramLabel = "NAME") String name,
            @Option(
                            names = "--at",
                            paramLabel = "PATH",
                            description = "Its file or folder. Without it: in Ladle's home.")
                    Optional<Path> place,
            @Option(names = "--description", paramLabel = "TEXT", defaultValue = "") String description) {
        terminal.print("The repository " + name + " is "
                + Repositories.ofUser().create(name, description, place).location());
    }

    @Command(
            description =
                    "Gives a name to a server's repository. The password is asked for, or taken from LADLE_PASSWORD.")
    void connect(
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "ADDRESS", description = "Such as https://etl.example.com:8080") String address,
            @Option(names = "--user", paramLabel = "USER", required = true) String user,
            @Option(names = "--description", paramLabel = "TEXT", defaultValue = "") String description) {
        ServerLink server = ServerLink.to(address, user, terminal.askPassword(user));
        terminal.print("The repository " + name + " is "
                + Repositories.ofUser().connect(name, description, server).location());
    }

    @Command(description = "Lists the repositories or, with -r or a folder, what one holds.")
    void list(@Parameters(paramLabel = "FOLDER", arity = "0..1") Optional<String> folder) {
        if (chosen.isEmpty() && folder.isEmpty()) {
            Repositories.ofUser().all().forEach(known -> terminal.print(known.name() + "\t" + known.description()));
            return;
        }
        for (Item item : session().repository().walk(ItemPath.ofFolder(folder.orElse("/")))) {
            terminal.print(item.path()
                    + (item.path().isFolder() ? "/" : item.path().kind().extension()));
        }
    }

    @Command(
            name = "import",
            description =
                    "Imports Kettle's repository XML, a folder of files, or one file. Exits with 1 if anything is left out.")
    int importFrom(
            @Parameters(paramLabel = "PATH") Path source,
            @Option(names = "--into", paramLabel = "FOLDER", defaultValue = "/", description = "Without it: the root.")
                    String folder,
            @Option(names = "--replace", description = "Saves over what is there, as new revisions.") boolean replace) {
        Import.Report report = Import.read(session(), source, ItemPath.ofFolder(folder), replace);
        report.skipped().forEach(terminal::printError);
        terminal.print(report.summary());
        return report.skipped().isEmpty() ? Exit.OK : Exit.FAILED;
    }

    @Command(description = "Writes the transformations and jobs as Kettle's repository XML.")
    void export(
            @Parameters(paramLabel = "FILE") Path file,
            @Option(names = "--from", paramLabel = "FOLDER", defaultValue = "/", description = "Without it: the root.")
                    String folder) {
        terminal.print(Export.summary(Export.write(session(), ItemPath.ofFolder(folder), file), file));
    }

    @Command(description = "Lists the revisions of something, the newest first.")
    void history(
            @Parameters(paramLabel = "PATH", description = "As 'list' prints it: /sales/nightly.kjb") String path) {
        ItemKind kind =
                ItemKind.ofFile(path).orElseThrow(() -> new Refusal(Exit.USAGE, "End the path in .ktr, .kjb or .kdb."));
        for (Revision revision : session().repository().history(ItemPath.ofFile(kind, path))) {
            terminal.print(String.join(
                    "\t",
                    Integer.toString(revision.number()),
                    TIME.withZone(ZoneId.systemDefault()).format(revision.time()),
                    revision.author(),
                    revision.comment().replaceAll("\\s+", " ")));
        }
    }

    private Session session() {
        return Session.of(Repositories.ofUser().open(chosen.orElse(Repositories.DEFAULT)));
    }
}

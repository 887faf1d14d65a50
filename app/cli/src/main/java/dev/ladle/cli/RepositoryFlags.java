package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.file.Location;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Missing;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Repository;
import dev.ladle.repository.RepositoryFlowStore;
import dev.ladle.repository.Session;
import dev.ladle.repository.exchange.Export;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** All that Pan and Kitchen do with a repository: rep, user, pass, norep, dir, trans, job, the listings and exprep. */
record RepositoryFlags(KettleFlags flags, boolean forJobs) {
    /** Answers a listing or an export, if one is asked for, with its exit code. */
    OptionalInt listOrExport(Terminal terminal) {
        if (flags.isOn("listrep")) {
            List<Repositories.Known> all = Repositories.ofUser().all();
            for (int i = 0; i < all.size(); i++) {
                terminal.print("#" + (i + 1) + " : " + all.get(i).name() + " ["
                        + all.get(i).description() + "]");
            }
            return OptionalInt.of(forJobs ? Exit.CANNOT_LOAD : Exit.OK);
        }
        Optional<String> export = flags.value("exprep");
        if (flags.isOn(forJobs ? "listjobs" : "listtrans")) {
            list(kind(), terminal);
        } else if (flags.isOn("listdir")) {
            list(ItemKind.FOLDER, terminal);
        } else if (export.isPresent()) {
            Path file = Location.of(
                            export.get(), Path.of(flags.value("initialDir").orElse("")))
                    .path()
                    .orElseThrow(() -> new LadleException(export.get() + " is not a file of this machine."));
            terminal.print(Export.summary(Export.write(requireSession(), ItemPath.ofFolder(folder()), file), file));
        } else {
            return OptionalInt.empty();
        }
        return OptionalInt.of(Exit.OK);
    }

    /** The flow that the flags name in a repository, or else the file, which sees the repository too. */
    KettleCommand.Loaded load(Supplier<KettleCommand.Loaded> file) {
        Optional<String> name = flags.value(forJobs ? "job" : "trans");
        boolean hasFile = flags.value("file").isPresent();
        Optional<Session> connected = name.isPresent() && !hasFile ? Optional.of(requireSession()) : session();
        if (connected.isEmpty()) {
            return file.get();
        }
        Session session = connected.get();
        Repository repository = session.repository();
        Optional<ItemPath> path = name.map(given -> ItemPath.ofFile(kind(), folder() + "/" + given));
        Optional<Content> stored = path.flatMap(repository::find);
        Flows flows = new Flows(new RepositoryFlowStore(session));
        if (stored.isPresent()) {
            return new KettleCommand.Loaded(
                    session.document(stored.get()),
                    repository.location() + "!" + stored.get().path(),
                    flows);
        }
        if (path.isPresent() && !hasFile) {
            throw new Refusal(
                    Exit.CANNOT_LOAD,
                    LadleException.describe(new Missing(repository, path.get().describe())));
        }
        KettleCommand.Loaded plain = file.get();
        return new KettleCommand.Loaded(session.connect(plain.document()), plain.place(), flows);
    }

    private void list(ItemKind kind, Terminal terminal) {
        requireSession().repository().list(ItemPath.ofFolder(folder())).stream()
                .map(Item::path)
                .filter(path -> path.kind() == kind)
                .forEach(path -> terminal.print(path.name()));
    }

    private ItemKind kind() {
        return forJobs ? ItemKind.JOB : ItemKind.TRANSFORMATION;
    }

    private String folder() {
        return flags.value("dir").orElse("/");
    }

    private Session requireSession() {
        return session()
                .orElseThrow(() -> new Refusal(Exit.CANNOT_LOAD, "Name a repository with -rep. -listrep lists them."));
    }

    private Optional<Session> session() {
        Optional<String> user = setting("KETTLE_USER", "user");
        try {
            return setting("KETTLE_REPOSITORY", "rep")
                    .filter(_ -> !flags.isOn("norep"))
                    .map(name -> new Session(
                            Repositories.ofUser().open(name, user, setting("KETTLE_PASSWORD", "pass")), user));
        } catch (LadleException e) {
            throw new Refusal(Exit.CANNOT_LOAD, LadleException.describe(e));
        }
    }

    /** As in Kettle, the environment beats the flag. */
    private Optional<String> setting(String variable, String flag) {
        return Optional.ofNullable(System.getenv(variable))
                .filter(value -> !value.isEmpty())
                .or(() -> flags.value(flag));
    }
}

package dev.ladle.cli;

import dev.ladle.repository.Repositories;
import dev.ladle.repository.Repository;
import dev.ladle.server.account.Accounts;
import dev.ladle.server.state.StateFolder;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that say which server a command manages. */
final class ServedRepository {
    @Option(
            names = {"-r", "--repository"},
            paramLabel = "NAME",
            scope = ScopeType.INHERIT,
            description = "The one that the server serves. Without it: default.")
    String name = Repositories.DEFAULT;

    @Option(names = "--state", paramLabel = "FOLDER", scope = ScopeType.INHERIT, description = "As given to 'serve'.")
    Optional<Path> state = Optional.empty();

    Repository open() {
        return Repositories.ofUser().open(name);
    }

    StateFolder state(Repository served) {
        return new StateFolder(state.orElseGet(() -> StateFolder.defaultFor(served)));
    }

    Accounts accounts(Repository served) {
        return new Accounts(state(served), Map.of(), served);
    }
}

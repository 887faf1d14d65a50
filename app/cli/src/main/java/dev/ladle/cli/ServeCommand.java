package dev.ladle.cli;

import dev.ladle.repository.Repositories;
import dev.ladle.repository.Repository;
import dev.ladle.server.Limits;
import dev.ladle.server.ServerSettings;
import dev.ladle.server.state.StateFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Serves a repository: its data services, Carte's API, schedules and status pages.",
        footer = {
            "",
            "The first account is admin, with the password in LADLE_ADMIN_PASSWORD or a",
            "generated one, printed once. 'ladle account' adds more.",
            "",
            "Example:",
            "  ladle serve --repository etl/ --port 8080"
        })
final class ServeCommand implements Callable<Integer> {
    private static final String KEY_STORE_PASSWORD = "LADLE_KEY_STORE_PASSWORD";

    @Option(
            names = {"-r", "--repository"},
            paramLabel = "PATH",
            description = "A repository's name or file, or a folder of files. Without it: default.")
    String repository = Repositories.DEFAULT;

    @Option(names = "--port", paramLabel = "N", description = "Without it: 8080. 0 takes any free one.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Without it only this machine can connect. 0.0.0.0 lets all.")
    String host = ServerSettings.Listener.LOOPBACK;

    @Option(
            names = "--key-store",
            paramLabel = "FILE",
            description = "Turns HTTPS on: a PKCS #12 file, with its password in " + KEY_STORE_PASSWORD + ".")
    Optional<Path> keyStore = Optional.empty();

    @Option(names = "--allow", paramLabel = "FOLDER", description = "Files in it may be run by their path.")
    List<Path> allowed = List.of();

    @Option(
            names = "--state",
            paramLabel = "FOLDER",
            description = "For accounts, schedules and history. Without it: in Ladle's home.")
    Optional<Path> state = Optional.empty();

    @Option(names = "--max-request", paramLabel = "MB", description = "Without it: ${DEFAULT-VALUE}.")
    int requestMegabytes = Limits.DEFAULT.requestBytes() >> 20;

    @Option(
            names = "--max-runs",
            paramLabel = "N",
            description = "Runs and queries at once. Without it: ${DEFAULT-VALUE}.")
    int concurrentRuns = Limits.DEFAULT.concurrentRuns();

    @Option(
            names = "--max-log-lines",
            paramLabel = "N",
            description = "Kept of each run. Without it: ${DEFAULT-VALUE}.")
    int logLines = Limits.DEFAULT.keptLogLines();

    @Option(names = "--max-history", paramLabel = "N", description = "Runs kept. Without it: ${DEFAULT-VALUE}.")
    int keptRuns = Limits.DEFAULT.keptRuns();

    private final Terminal terminal;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (IntStream.of(requestMegabytes, concurrentRuns, logLines, keptRuns).anyMatch(limit -> limit < 1)
                || requestMegabytes > 1024) {
            throw new Refusal(Exit.USAGE, "A limit must be 1 or more, and --max-request at most 1024.");
        }
        Repository served = Repositories.ofUser().open(repository);
        String password = System.getenv().getOrDefault(KEY_STORE_PASSWORD, "");
        return new Serving(terminal)
                .untilStopped(new ServerSettings(
                        new ServerSettings.Listener(
                                host,
                                port,
                                keyStore.map(file -> new ServerSettings.Tls(file, "PKCS12", password, password))),
                        served,
                        state.orElse(StateFolder.defaultFor(served)),
                        Serving.allowedFolders(allowed),
                        new Limits(
                                requestMegabytes << 20,
                                concurrentRuns,
                                logLines,
                                keptRuns,
                                Limits.DEFAULT.finishedRunsKept(),
                                Limits.DEFAULT.stall()),
                        Map.of()));
    }
}

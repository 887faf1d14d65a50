package dev.ladle.cli;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.slave.RemoteRun;
import dev.ladle.engine.slave.Sending;
import dev.ladle.engine.slave.Shipment;
import dev.ladle.engine.slave.SlaveServers;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.repository.Repositories;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that send a run to a server. */
final class RemoteArguments {
    @Option(
            names = "--server",
            paramLabel = "NAME|URL",
            description =
                    "Runs it on a slave server of the file or of shared.xml, a connected repository's server, or the one at this address.")
    @Nullable
    String server;

    @Option(
            names = "--user",
            paramLabel = "USER",
            description = "The account on the server. Its password is asked for, or taken from LADLE_PASSWORD.")
    @Nullable
    String user;

    @Option(
            names = "--send",
            paramLabel = "WHAT",
            converter = What.class,
            description =
                    "What goes to the server: flow (alone), called (the flows that it calls too; the default) or inputs (and their input files).")
    @Nullable
    Sending sending;

    static final class What implements picocli.CommandLine.ITypeConverter<Sending> {
        @Override
        public Sending convert(String text) {
            return switch (text) {
                case "flow" -> Sending.FLOW_ALONE;
                case "called" -> Sending.CALLED_FLOWS;
                case "inputs" -> Sending.CALLED_FLOWS_AND_INPUTS;
                default -> throw new picocli.CommandLine.TypeConversionException("it is flow, called or inputs");
            };
        }
    }

    boolean isWanted() {
        if (server == null && (user != null || sending != null)) {
            throw new Refusal(Exit.USAGE, "--user and --send need --server.");
        }
        return server != null;
    }

    /** Returns the exit code. */
    int run(Document document, RunOptions options, Terminal terminal) {
        ServerLink link = find(Objects.requireNonNull(server), document, options);
        if (user != null) {
            link = new ServerLink(link.base(), user, terminal.askPassword(user), link.options());
        }
        Shipment shipment = new Shipment(document, options, Objects.requireNonNullElse(sending, Sending.CALLED_FLOWS));
        RemoteRun run = RemoteRun.start(link, shipment, RemoteRun.Following.WATCHING);
        RunResult.Status status = Foreground.await(run, run::await).run().status();
        // It was stopped on the server, since a signal here ends the process with a code of its own.
        return status == RunResult.Status.STOPPED ? Exit.FAILED : Exit.of(status);
    }

    private ServerLink find(String name, Document document, RunOptions options) {
        if (name.contains("://")) {
            if (user == null) {
                throw new Refusal(Exit.USAGE, "A server's address needs --user.");
            }
            return ServerLink.to(name, "", "");
        }
        SlaveServers slaves =
                new SlaveServers(document, RunVariables.of(document, options.variables(), options.parameters()));
        return Repositories.ofUser().all().stream()
                .filter(known -> known.isServer()
                        && known.name().equalsIgnoreCase(name)
                        && slaves.find(name).isEmpty())
                .findFirst()
                .map(Repositories.Known::link)
                .orElseGet(() -> slaves.link(name));
    }
}

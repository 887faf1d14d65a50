package dev.ladle.jobs.general;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.edit.PutSlaveServer;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.slave.RemoteRun;
import dev.ladle.engine.slave.RunConfiguration;
import dev.ladle.engine.slave.Sending;
import dev.ladle.engine.slave.ServerRun;
import dev.ladle.engine.slave.Shipment;
import dev.ladle.engine.slave.SlaveServers;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Optional;

/** Where a Transformation or Job entry runs what it calls. As in Kettle, a run configuration beats the older settings. */
public record Placement(
        @Setting(
                tag = "run_configuration",
                label = "Run configuration",
                kind = Kind.VARIABLE_TEXT,
                initial = RunConfiguration.LOCAL_NAME,
                suggestions = RunConfiguration.LOCAL_NAME,
                help = "One of Kettle's. Leave it empty to name a slave server.")
        String configuration,

        @Setting(
                tag = PutSlaveServer.IN_ENTRY,
                label = "Slave server",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!configuration")
        String server,

        @Setting(tag = "pass_export", label = "Send the flows that it calls along", section = "On a slave server")
        boolean sendsCalled,

        @Setting(tag = "wait_until_finished", label = "Wait until it has finished", absent = "Y")
        boolean waits,

        @Setting(
                tag = "follow_abort_remote",
                label = "Stop it when this job is stopped",
                initial = "Y",
                appliesIf = "waits")
        boolean followsStop) {

    /** The slave server of one run of the entry. */
    record Remote(Placement placement, ServerLink server, Sending sending) {
        /** The options are those of a local run. */
        Result run(EntryContext context, Document called, RunOptions options, boolean fetchesRows) {
            Shipment shipment = new Shipment(called, options, sending);
            if (!placement.waits) {
                ServerRun run = shipment.register(server);
                run.launch();
                context.log().basic("Started at " + server + ", where its id is " + run.id());
                return options.caller().previous().succeeded();
            }
            RemoteRun run =
                    RemoteRun.start(server, shipment, new RemoteRun.Following(placement.followsStop, fetchesRows));
            context.waitsFor(run);
            return run.await().result();
        }
    }

    List<Finding> check(Job job) {
        if (!Variables.NONE.unsetIn(configuration).isEmpty()) {
            return List.of();
        }
        Optional<RunConfiguration> found = find(configuration, job);
        if (found.isEmpty()) {
            return List.of(Finding.unsupported("Run configuration '" + configuration + "'"));
        }
        return found.get().server().isEmpty() || !waits || followsStop
                ? List.of()
                : List.of(
                        Finding.difference(
                                "The remote run goes on when this job is stopped, as the entry says. Kettle stops it all the same."));
    }

    boolean isRemote(Document job) {
        return find(configuration, job)
                .filter(found -> !found.server().isEmpty())
                .isPresent();
    }

    /** Empty if it runs here. */
    Optional<Remote> remote(EntryContext context) {
        String name = context.expand(configuration);
        RunConfiguration found = find(name, context.document())
                .orElseThrow(() -> new LadleException("Ladle does not support the run configuration '" + name + "'."));
        return Optional.of(context.expand(found.server()))
                .filter(chosen -> !chosen.isEmpty())
                .map(chosen -> new Remote(
                        this,
                        new SlaveServers(context.document(), context.variables()).link(chosen),
                        sendsCalled || found.sendsResources() ? Sending.CALLED_FLOWS : Sending.FLOW_ALONE));
    }

    /** A clustered one is for {@link RunTransformation} alone, which looks for it first. */
    private Optional<RunConfiguration> find(String name, Document job) {
        return name.isEmpty()
                ? Optional.of(new RunConfiguration(server, false, false))
                : RunConfiguration.find(name, job).filter(found -> !found.clustered());
    }
}

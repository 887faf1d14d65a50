package dev.ladle.designer.run;

import dev.ladle.designer.run.EntryProgress.State;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.remote.RunDetails;
import dev.ladle.engine.remote.RunDetails.EntryStatus;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.slave.RemoteRun;
import dev.ladle.engine.slave.Shipment;
import dev.ladle.engine.slave.SlaveServers;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.RunVariables;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One run on a slave server, of a transformation or a job. */
final class RemoteExecution implements Steered {
    private final RemoteRun run;
    private final Conversions conversions = Conversions.of(Variables.NONE);

    RemoteExecution(RemoteRun run) {
        this.run = run;
    }

    static RemoteExecution start(Document document, RunRequest request, RunRequest.Remote remote) {
        RunOptions options = request.options(_ -> {});
        ServerLink server = new SlaveServers(
                        document, RunVariables.of(document, options.variables(), request.parameters()))
                .link(remote.server());
        return new RemoteExecution(RemoteRun.start(
                server, new Shipment(document, options, remote.sending()), RemoteRun.Following.WATCHING));
    }

    @Override
    public Progress watch(Consumer<Progress> listener) throws InterruptedException {
        Semaphore done = new Semaphore(0);
        var _ = run.whenDone().whenComplete((_, _) -> done.release());
        Optional<RunDetails> seen = Optional.empty();
        Progress counted = Progress.NONE;
        while (!done.tryAcquire(MILLISECONDS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS)) {
            // Rates are taken between two answers of the server, which come less often than these reports.
            if (!run.details().equals(seen)) {
                seen = run.details();
                counted = following(counted, Optional.empty());
            }
            listener.accept(progress(counted.hops(), Optional.empty()));
        }
        return following(counted, Optional.of(run.await().run()));
    }

    @Override
    public void stop() {
        run.stop();
    }

    /** Not for long: saves wait behind this, and nothing on this machine needs cleaning up. */
    @Override
    public RunResult.Status await() {
        return run.whenDone()
                .thenApply(end -> end.run().status())
                .toCompletableFuture()
                .completeOnTimeout(RunResult.Status.STOPPED, 5, TimeUnit.SECONDS)
                .join();
    }

    @Override
    public void pause() {
        run.pause(true);
    }

    @Override
    public void resume() {
        run.pause(false);
    }

    @Override
    public Runnable tap(String step, Port port, Consumer<Batch> listener) {
        return run.tap(step, port, listener);
    }

    @Override
    public Conversions conversions() {
        return conversions;
    }

    private Progress following(Progress before, Optional<RunResult> result) {
        return progress(
                before.trafficAt(
                        run.elapsed(), run.details().orElse(RunDetails.NONE).hops()),
                result);
    }

    private Progress progress(Map<List<String>, Progress.Traffic> hops, Optional<RunResult> result) {
        List<LogTail.Line> log = run.logLines();
        Map<String, String> errors = new HashMap<>();
        log.stream()
                .filter(LogTail.Line::error)
                .forEach(line ->
                        errors.put(line.message().subject(), line.message().text()));
        List<EntryStatus> entries = run.details().orElse(RunDetails.NONE).entries();
        return new Progress(
                result.map(RunResult::elapsed).orElseGet(run::elapsed),
                run.metrics(),
                hops,
                Map.of(),
                entries.stream().map(entry -> progressOf(entry, errors)).toList(),
                log,
                result);
    }

    /** The errors are the last in the log, by its subjects. */
    private static EntryProgress progressOf(EntryStatus status, Map<String, String> errors) {
        List<EntryProgress> children = status.children().stream()
                .map(child -> progressOf(child, errors))
                .toList();
        State state = status.success()
                .map(success -> success ? State.SUCCEEDED : State.FAILED)
                .orElse(State.RUNNING);
        String error = state != State.FAILED || status.errors() == 0
                ? ""
                : Optional.ofNullable(errors.get(status.entry().name()))
                        .or(() -> EntryProgress.lastError(children))
                        .orElse("See the log.");
        JobEntry entry = new JobEntry(Element.of("entry")
                .withText("name", status.entry().name())
                .withText("nr", Integer.toString(status.entry().number())));
        return new EntryProgress(
                entry, status.started(), Optional::empty, state, status.elapsed(), status.errors(), error, children);
    }
}

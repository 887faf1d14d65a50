package dev.ladle.steps.process;

import dev.ladle.engine.LadleException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a program to its end. An interrupt, which is how a run is stopped, ends it and all that it has started. */
public final class ChildProcess {
    private static final long MILLIS_TO_CLEAN_UP = 1000;

    /** Reads one of the program's streams to its end, on a thread of its own. */
    @FunctionalInterface
    public interface Listener {
        void read(InputStream stream) throws IOException;
    }

    private ChildProcess() {}

    /** Returns the exit status. The program's input is empty. */
    public static int await(Process process, Listener output, Listener errors)
            throws IOException, InterruptedException {
        try {
            process.getOutputStream().close();
            FutureTask<Process> first = listen(process, process.getInputStream(), output);
            FutureTask<Process> second = listen(process, process.getErrorStream(), errors);
            int status = process.waitFor();
            first.get();
            second.get();
            return status;
        } catch (ExecutionException e) {
            throw new LadleException(LadleException.describe(Objects.requireNonNullElse(e.getCause(), e)), e);
        } finally {
            end(process);
        }
    }

    private static FutureTask<Process> listen(Process process, InputStream stream, Listener listener) {
        FutureTask<Process> task = new FutureTask<>(() -> {
            try (stream) {
                listener.read(stream);
                return process;
            } catch (IOException | RuntimeException e) {
                end(process);
                throw e;
            }
        });
        Thread.ofPlatform().name("ladle-process").daemon().start(task);
        return task;
    }

    private static void end(Process process) {
        if (!process.isAlive()) {
            return;
        }
        // Listed first, since orphans can no longer be found.
        List<ProcessHandle> tree = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        tree.forEach(ProcessHandle::destroy);
        CompletableFuture.allOf(tree.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, MILLIS_TO_CLEAN_UP, TimeUnit.MILLISECONDS)
                .join();
        tree.stream()
                .filter(ProcessHandle::isAlive)
                .flatMap(alive -> Stream.concat(Stream.of(alive), alive.descendants()))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }
}

package dev.ladle.designer.workspace;

import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Keeps disks, networks and databases off the UI thread, and brings their answers back to it. */
public final class Background implements AutoCloseable {
    private final Executor ui;
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());

    public Background(Executor ui) {
        this.ui = ui;
    }

    /** On a thread of its own, which does not keep the application alive. */
    public <T> void call(Callable<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        Thread.ofPlatform().daemon().name("designer").start(task(work, then, failed));
    }

    /** After all earlier writes, and before the application ends. */
    public <T> void write(Callable<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        writer.execute(task(work, then, failed));
    }

    public void onUi(Runnable work) {
        ui.execute(work);
    }

    /** Waits for the writes. */
    @Override
    public void close() {
        writer.close();
    }

    private <T> Runnable task(Callable<T> work, Consumer<T> then, Consumer<Throwable> failed) {
        return () -> {
            try {
                T result = work.call();
                onUi(() -> then.accept(result));
            } catch (Exception | Error e) {
                onUi(() -> failed.accept(e));
            }
        };
    }
}

package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** A dialog's work in the background, one piece at a time, and what it has to say about it. */
public final class Activity {
    private final Executor ui;
    private final ReadOnlyObjectWrapper<Status> status = new ReadOnlyObjectWrapper<>(Status.NONE);
    private @Nullable Thread worker;

    public enum State {
        IDLE,
        BUSY,
        DONE,
        FAILED
    }

    public record Status(State state, String text) {
        static final Status NONE = new Status(State.IDLE, "");
    }

    /** The executor runs the answers on the thread that owns the dialog. */
    public Activity(Executor ui) {
        this.ui = ui;
    }

    public ReadOnlyObjectProperty<Status> statusProperty() {
        return status.getReadOnlyProperty();
    }

    /** Cancels the work before it. A failure becomes the status. */
    public <T> void start(String doing, Callable<T> work, Consumer<T> then) {
        cancel();
        status.set(new Status(State.BUSY, doing));
        worker = Thread.ofPlatform().daemon().name("dialog").start(() -> {
            Runnable answer = answerOf(work, then);
            Thread finished = Thread.currentThread();
            ui.execute(() -> {
                if (worker == finished) {
                    worker = null;
                    status.set(Status.NONE);
                    attempt(answer);
                }
            });
        });
    }

    /** Interrupts the work, and drops its answer should it still come. */
    public void cancel() {
        if (worker != null) {
            worker.interrupt();
            worker = null;
        }
        status.set(Status.NONE);
    }

    /** Does something now. If it is refused, the reason becomes the status. */
    public void attempt(Runnable action) {
        try {
            action.run();
        } catch (LadleException e) {
            fail(LadleException.describe(e));
        }
    }

    public void report(String text) {
        status.set(new Status(State.DONE, text));
    }

    public void fail(String text) {
        status.set(new Status(State.FAILED, text));
    }

    /** Takes back a message, but leaves running work alone. */
    public void quiet() {
        if (worker == null) {
            status.set(Status.NONE);
        }
    }

    private <T> Runnable answerOf(Callable<T> work, Consumer<T> then) {
        try {
            T result = work.call();
            return () -> then.accept(result);
        } catch (Exception | Error e) {
            return () -> fail(LadleException.describe(e));
        }
    }
}

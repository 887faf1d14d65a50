package dev.ladle.designer.window;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.testfx.util.WaitForAsyncUtils;

/** Waits for what a window does in its own time. */
public final class Waiting {
    private Waiting() {}

    /** The condition is asked on the UI thread. */
    public static void await(Callable<Boolean> condition) {
        assertThatCode(() -> WaitForAsyncUtils.waitFor(
                        20,
                        TimeUnit.SECONDS,
                        () -> WaitForAsyncUtils.asyncFx(condition).get()))
                .doesNotThrowAnyException();
        WaitForAsyncUtils.waitForFxEvents(1);
    }
}

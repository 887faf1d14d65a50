package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.RunResult.Failure;
import dev.ladle.engine.run.RunResult.Status;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/** The log lines of a failed run: the cause once, then the lines of Kettle's that scripts look for. */
final class FailureLog {
    private FailureLog() {}

    static void write(Log log, @Nullable StepCopy atFault, Failure failure, Status status) {
        if (atFault == null) {
            log.error(failure.describe());
        } else {
            atFault.context.log().error(failure.message());
        }
        // A trace helps only with a fault of Ladle's own; a driver's may quote a password.
        if (failure.cause() instanceof RuntimeException && !(failure.cause() instanceof LadleException)) {
            StringWriter trace = new StringWriter();
            failure.cause().printStackTrace(new PrintWriter(trace));
            log.write(LogLevel.DETAILED, trace.toString());
        }
        if (atFault != null && status == Status.NOT_STARTED) {
            log.error("Step [" + atFault.context.log().subject() + "] failed to initialize!");
        } else if (atFault != null) {
            log.minimal("Transformation detected one or more steps with errors.");
        }
    }
}

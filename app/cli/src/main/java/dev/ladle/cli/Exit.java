package dev.ladle.cli;

import dev.ladle.engine.run.RunResult;

/** The exit codes that the commands share; they are Pan's where Pan has one. */
final class Exit {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int USAGE = 2;
    static final int NOT_STARTED = 3;
    static final int CANNOT_LOAD = 7;

    private Exit() {}

    static int of(RunResult.Status status) {
        return switch (status) {
            case SUCCEEDED, STOPPED -> OK;
            case FAILED -> FAILED;
            case NOT_STARTED -> NOT_STARTED;
            case UNSUPPORTED -> CANNOT_LOAD;
        };
    }
}

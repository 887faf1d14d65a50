package dev.ladle.engine.remote;

import dev.ladle.engine.value.Choice;

/** A run's {@code status_desc}. */
public enum RunState implements Choice {
    WAITING("Waiting"),
    PREPARING("Preparing executing"),
    /** A transformation whose steps are open, and which waits to be started. */
    PREPARED("Initializing"),
    RUNNING("Running"),
    PAUSED("Paused"),
    HALTING("Halting"),
    FINISHED("Finished"),
    FAILED("Finished (with errors)"),
    STOPPED("Stopped"),
    STOPPED_WITH_ERRORS("Stopped (with errors)");

    private final String code;

    RunState(String code) {
        this.code = code;
    }

    public boolean isFinal() {
        return compareTo(FINISHED) >= 0;
    }

    /** Whether it has begun and not ended. */
    public boolean isGoing() {
        return this != WAITING && !isFinal();
    }

    @Override
    public String code() {
        return code;
    }
}

package org.pentaho.di.core.logging;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.log.LogLevel;

/** A log, as code written for Kettle writes to it. */
public class LogChannel {
    private final Log log;

    public LogChannel(Log log) {
        this.log = log;
    }

    public LogChannel getLogChannel() {
        return this;
    }

    public void logError(String text) {
        log.error(String.valueOf(text));
    }

    public void logError(String text, Throwable cause) {
        log.error(text + ": " + cause);
    }

    public void logMinimal(String text) {
        log.minimal(String.valueOf(text));
    }

    public void logBasic(String text) {
        log.basic(String.valueOf(text));
    }

    public void logDetailed(String text) {
        log.detailed(String.valueOf(text));
    }

    public void logDebug(String text) {
        log.write(LogLevel.DEBUG, String.valueOf(text));
    }

    public void logRowlevel(String text) {
        log.write(LogLevel.ROW, String.valueOf(text));
    }

    public boolean isBasic() {
        return log.shows(LogLevel.BASIC);
    }

    public boolean isDetailed() {
        return log.shows(LogLevel.DETAILED);
    }

    public boolean isDebug() {
        return log.shows(LogLevel.DEBUG);
    }

    public boolean isRowLevel() {
        return log.shows(LogLevel.ROW);
    }
}

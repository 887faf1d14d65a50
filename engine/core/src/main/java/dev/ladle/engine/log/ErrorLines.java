package dev.ladle.engine.log;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** A log's sink that keeps the last few errors, since only its log tells why a job failed. */
public final class ErrorLines implements Consumer<LogLine> {
    private static final int MOST_KEPT = 10;

    private final Deque<String> errors = new ArrayDeque<>();

    @Override
    public synchronized void accept(LogLine line) {
        if (line.level() == LogLevel.ERROR) {
            errors.add(line.subject() + ": " + line.text());
            if (errors.size() > MOST_KEPT) {
                errors.removeFirst();
            }
        }
    }

    /** A message: the heading, and each error on a line of its own. */
    public synchronized String after(String heading) {
        return (heading + "\n" + String.join("\n", errors)).strip();
    }
}

package dev.ladle.designer.run;

import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** The last lines of a log. Any thread may add to it. */
public final class LogTail implements Consumer<LogLine> {
    static final int MOST_LINES = 5000;

    private static final int LONGEST_LINE = 2000;

    private final Deque<Line> lines = new ArrayDeque<>();
    private long added;

    /** Numbered, so that two lines with the same text are told apart. */
    public record Line(long number, String text, boolean error) {}

    @Override
    public void accept(LogLine message) {
        message.format().lines().forEach(text -> add(text, message.level() == LogLevel.ERROR));
    }

    public synchronized List<Line> lines() {
        return List.copyOf(lines);
    }

    private synchronized void add(String text, boolean error) {
        if (lines.size() == MOST_LINES) {
            lines.removeFirst();
        }
        lines.add(
                new Line(added++, text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "…" : text, error));
    }
}

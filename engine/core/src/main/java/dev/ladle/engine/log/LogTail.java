package dev.ladle.engine.log;

import dev.ladle.engine.variable.Variables;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Keeps the last lines of a log. */
public final class LogTail implements Consumer<LogLine> {
    public static final String MOST_LINES = "KETTLE_MAX_LOG_SIZE_IN_LINES";
    public static final String MOST_MINUTES = "KETTLE_MAX_LOG_TIMEOUT_IN_MINUTES";

    private final long mostLines;
    private final long mostMinutes;
    private final Deque<LogLine> lines = new ArrayDeque<>();

    /** Within Kettle's two limits, of which 0 means none. */
    public LogTail(Variables variables) {
        mostLines = limit(variables, MOST_LINES, 5000);
        mostMinutes = limit(variables, MOST_MINUTES, 1440);
    }

    private static long limit(Variables variables, String name, long otherwise) {
        long limit = variables
                .get(name)
                .map(String::strip)
                .filter(text -> text.matches("\\d{1,18}"))
                .map(Long::valueOf)
                .orElse(otherwise);
        return limit == 0 ? Long.MAX_VALUE : limit;
    }

    @Override
    public synchronized void accept(LogLine line) {
        lines.add(line);
        while (lines.size() > mostLines
                || ChronoUnit.MINUTES.between(lines.element().time(), line.time()) >= mostMinutes) {
            lines.remove();
        }
    }

    public synchronized String text() {
        return lines.stream().map(line -> line.format() + "\n").collect(Collectors.joining());
    }
}

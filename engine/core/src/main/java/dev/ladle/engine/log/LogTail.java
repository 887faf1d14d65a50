package dev.ladle.engine.log;

import dev.ladle.engine.memory.Allowance;
import dev.ladle.engine.variable.Variables;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Keeps the last lines of a log, and fewer if its {@link Allowance} runs out. */
public final class LogTail implements Consumer<LogLine> {
    public static final String MOST_LINES = "KETTLE_MAX_LOG_SIZE_IN_LINES";
    public static final String MOST_MINUTES = "KETTLE_MAX_LOG_TIMEOUT_IN_MINUTES";

    private static final long MOST_BYTES = 16 << 20;
    private static final long STEP_BYTES = 128 << 10;
    private static final int BYTES_A_LINE = 128;

    private final long mostLines;
    private final long mostMinutes;
    private final Deque<Line> lines = new ArrayDeque<>();
    private final Allowance allowance = new Allowance(MOST_BYTES);
    private long added;
    private long bytes;
    private long room;

    /** Numbered, so that two messages with the same text are told apart. */
    public record Line(long number, LogLine message) {
        public String text() {
            return message.format();
        }

        public boolean error() {
            return message.level() == LogLevel.ERROR;
        }
    }

    public LogTail() {
        this(Variables.NONE);
    }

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
        lines.add(new Line(added++, line));
        bytes += bytesOf(line);
        while (bytes > room && allowance.admits(this, STEP_BYTES)) {
            room += STEP_BYTES;
        }
        while (lines.size() > mostLines
                || (bytes > room && lines.size() > 1)
                || ChronoUnit.MINUTES.between(lines.element().message().time(), line.time()) >= mostMinutes) {
            bytes -= bytesOf(lines.remove().message());
        }
    }

    private static long bytesOf(LogLine line) {
        return BYTES_A_LINE + 2L * line.text().length();
    }

    public synchronized List<Line> lines() {
        return List.copyOf(lines);
    }

    /** The number that the next message will get. */
    public synchronized long next() {
        return added;
    }

    public String text() {
        return text(_ -> true);
    }

    public String text(Predicate<Line> wanted) {
        return lines().stream().filter(wanted).map(line -> line.text() + "\n").collect(Collectors.joining());
    }
}

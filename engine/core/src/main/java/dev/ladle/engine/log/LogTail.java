package dev.ladle.engine.log;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Keeps the last lines of a log. */
public final class LogTail implements Consumer<LogLine> {
    private final int most;
    private final Deque<LogLine> lines = new ArrayDeque<>();

    public LogTail(int most) {
        this.most = most;
    }

    @Override
    public synchronized void accept(LogLine line) {
        if (lines.size() == most) {
            lines.remove();
        }
        lines.add(line);
    }

    public synchronized String text() {
        return lines.stream().map(line -> line.format() + "\n").collect(Collectors.joining());
    }
}

package dev.ladle.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** The processor time of Java's threads from a moment on: neither the JIT, the collector nor other programs count. */
public final class ThreadTimes {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Map<Thread, Long> before = now();

    /** Threads that have ended meanwhile are left out. */
    public LongStream nanos(Predicate<String> names) {
        return now().entrySet().stream()
                .filter(thread -> names.test(thread.getKey().getName()))
                .mapToLong(thread -> Math.max(0, thread.getValue() - before.getOrDefault(thread.getKey(), 0L)));
    }

    private static Map<Thread, Long> now() {
        return Thread.getAllStackTraces().keySet().stream()
                .collect(Collectors.toMap(thread -> thread, thread -> THREADS.getThreadCpuTime(thread.threadId())));
    }
}

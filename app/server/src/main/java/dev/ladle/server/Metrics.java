package dev.ladle.server;

import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;

/** Counters and gauges in Prometheus's text format. Every account can read them, so labels name no flow or user. */
public final class Metrics {
    static final String CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8";

    private record Counter(String help, Map<String, LongAdder> byLabels) {}

    private record Gauge(String help, LongSupplier value) {}

    private final Map<String, Counter> counters = new ConcurrentSkipListMap<>();
    private final Map<String, Gauge> gauges = new ConcurrentSkipListMap<>();

    /** Counts one. Labels are names and values in turn, and are plain words. */
    public void count(String name, String help, String... labels) {
        add(name, help, 1, labels);
    }

    public void add(String name, String help, long amount, String... labels) {
        StringJoiner text = new StringJoiner(",", "{", "}").setEmptyValue("");
        for (int i = 0; i < labels.length; i += 2) {
            text.add(labels[i] + "=\"" + labels[i + 1] + "\"");
        }
        counters.computeIfAbsent(name, _ -> new Counter(help, new ConcurrentSkipListMap<>()))
                .byLabels
                .computeIfAbsent(text.toString(), _ -> new LongAdder())
                .add(amount);
    }

    public void gauge(String name, String help, LongSupplier value) {
        gauges.put(name, new Gauge(help, value));
    }

    String text() {
        StringBuilder text = new StringBuilder();
        counters.forEach((name, counter) -> {
            text.append(heading(name, counter.help, "counter"));
            counter.byLabels.forEach((labels, sum) -> text.append(name + labels + " " + sum + "\n"));
        });
        gauges.forEach((name, gauge) ->
                text.append(heading(name, gauge.help, "gauge") + name + " " + gauge.value.getAsLong() + "\n"));
        return text.toString();
    }

    private static String heading(String name, String help, String type) {
        return "# HELP " + name + " " + help + "\n# TYPE " + name + " " + type + "\n";
    }
}

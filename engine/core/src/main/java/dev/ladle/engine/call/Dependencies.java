package dev.ladle.engine.call;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.SharedFile;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * What runs have read besides their own document: the flows that they called, and the shared connections. Whoever keeps
 * their results asks here whether those still hold. Any thread may use it.
 */
public final class Dependencies {
    /** Beyond this many, looking at them all costs more than it saves, and they count as changed. */
    private static final int MOST = 1000;

    private final Map<Object, Reading> readings = new ConcurrentHashMap<>();

    private record Reading(Supplier<?> source, Optional<?> first) {}

    /** For a run of the document, which has to find what it calls through the flows returned. */
    public Flows watch(Environment run) {
        noteConnections(run.document(), run.variables());
        return new Flows(new FileFlowStore(), Optional.of(this));
    }

    /** Reads them all again. */
    public boolean haveChanged() {
        return readings.size() >= MOST
                || readings.values().stream()
                        .anyMatch(reading -> !read(reading.source).equals(reading.first));
    }

    void noteCall(FlowStore store, FlowReference expanded, Environment caller) {
        Document document = caller.document();
        note(
                List.of(expanded, document.file(), document.origin()),
                () -> store.find(expanded, caller).version());
    }

    void noteConnections(Document document, Variables variables) {
        document.origin().ifPresent(origin -> note(origin.repository(), () -> texts(origin.connections())));
        read(() -> SharedFile.of(document, variables))
                .ifPresent(file -> note(file, () -> texts(file.all("connection"))));
    }

    /** Before the run reads it, so that a change in between counts as one. */
    private void note(Object key, Supplier<?> source) {
        if (readings.size() < MOST && !readings.containsKey(key)) {
            readings.putIfAbsent(key, new Reading(source, read(source)));
        }
    }

    private static List<String> texts(List<Element> elements) {
        return elements.stream().map(Element::source).toList();
    }

    /** Empty for what is missing or broken, which a run may well get past. */
    private static <T> Optional<T> read(Supplier<T> source) {
        try {
            return Optional.of(source.get());
        } catch (LadleException _) {
            return Optional.empty();
        }
    }
}

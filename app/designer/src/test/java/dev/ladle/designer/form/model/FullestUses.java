package dev.ladle.designer.form.model;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** For each type of step and job entry, the one that sets the most tags among the documents that were offered. */
public final class FullestUses {
    private final Map<String, Use> byType = new HashMap<>();

    /** A step or an entry, by its name. */
    public record Use(Document document, String name, int tags) {}

    public void offer(Document document) {
        switch (document) {
            case Transformation flow -> flow.steps().forEach(step -> offer(document, "step", step.element()));
            case Job job -> job.entries().forEach(entry -> offer(document, "entry", entry.element()));
        }
    }

    public Optional<Use> ofStep(String type) {
        return Optional.ofNullable(byType.get("step " + type));
    }

    public Optional<Use> ofEntry(String type) {
        return Optional.ofNullable(byType.get("entry " + type));
    }

    private void offer(Document document, String kind, Element element) {
        int tags = (int) setTags(element).distinct().count();
        byType.merge(
                kind + " " + element.text("type"),
                new Use(document, element.text("name"), tags),
                (best, other) -> other.tags > best.tags ? other : best);
    }

    private static Stream<String> setTags(Element element) {
        if (!element.children().isEmpty()) {
            return element.children().stream().flatMap(FullestUses::setTags);
        }
        return element.text().matches("|N|false|-1|0") ? Stream.empty() : Stream.of(element.name());
    }
}

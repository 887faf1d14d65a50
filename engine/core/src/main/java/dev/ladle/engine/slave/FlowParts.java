package dev.ladle.engine.slave;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.xml.Element;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The steps or entries of a document, each with its settings. Those of a type that is not installed are left alone. */
final class FlowParts {
    private FlowParts() {}

    static Document update(Document document, BiFunction<Element, Object, Element> change) {
        return document.withRoot(document.root()
                .updateAll(
                        path(document),
                        part -> settings(document, part)
                                .map(read -> change.apply(part, read))
                                .orElse(part)));
    }

    /** The texts of one kind in all of them. */
    static Stream<String> named(Document document, Kind kind) {
        return document.root().all(path(document)).stream()
                .flatMap(part -> settings(document, part).stream())
                .flatMap(settings -> References.named(settings, kind).stream());
    }

    /** Replaces whole texts, at any depth. */
    static Element replacing(Element element, Map<String, String> texts) {
        if (texts.isEmpty() || element.children().isEmpty()) {
            return element.withText(texts.getOrDefault(element.text(), element.text()));
        }
        Element result = element;
        for (String tag :
                element.children().stream().map(Element::name).distinct().toList()) {
            result = result.updateAll(tag, child -> replacing(child, texts));
        }
        return result;
    }

    private static String path(Document document) {
        return document instanceof Job ? JobEntry.PATH : "step";
    }

    private static Optional<Object> settings(Document document, Element part) {
        return document instanceof Job
                ? EntryType.find(part.text("type")).map(type -> type.read(new JobEntry(part)))
                : StepTypes.installed().read(new StepNode(part)).map(Object.class::cast);
    }
}

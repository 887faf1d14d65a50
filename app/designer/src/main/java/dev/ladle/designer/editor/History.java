package dev.ladle.designer.editor;

import dev.ladle.engine.document.Document;
import java.util.List;
import java.util.stream.Stream;

/** A document with those before and after it. Versions share all that an edit left alone, so many are cheap. */
record History(List<Document> past, Document present, List<Document> future) {
    private static final int MOST_UNDOS = 1000;

    static History of(Document document) {
        return new History(List.of(), document, List.of());
    }

    History then(Document next) {
        return new History(pushed(present, past), next, List.of());
    }

    History undone() {
        return past.isEmpty() ? this : new History(rest(past), past.getFirst(), pushed(present, future));
    }

    History redone() {
        return future.isEmpty() ? this : new History(pushed(present, past), future.getFirst(), rest(future));
    }

    private static List<Document> pushed(Document first, List<Document> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).limit(MOST_UNDOS).toList();
    }

    private static List<Document> rest(List<Document> documents) {
        return documents.stream().skip(1).toList();
    }
}

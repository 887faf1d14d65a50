package dev.ladle.engine.edit;

import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Kind;
import java.util.Map;
import java.util.TreeMap;

/** Tells, while a step's settings are gone through in order, which of them name a field that an earlier row made. */
final class OwnFields {
    private final Map<String, Object> makers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    boolean isMeantBy(References.Use use) {
        if (use.kind() == Kind.NEW_FIELD) {
            makers.putIfAbsent(use.text(), use.row());
        }
        return use.kind() == Kind.ANY_FIELD
                && !makers.getOrDefault(use.text(), use.row()).equals(use.row());
    }
}

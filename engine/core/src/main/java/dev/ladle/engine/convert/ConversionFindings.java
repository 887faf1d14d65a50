package dev.ladle.engine.convert;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Optional;

/** The differences from Kettle that a step can meet by converting values, for its {@code check()}. */
public final class ConversionFindings {
    private ConversionFindings() {}

    /** For a step that converts the values of a stream to these types. */
    public static List<Finding> ofTargets(List<ValueType> types) {
        return types.stream()
                .distinct()
                .flatMap(type -> ofTarget(type).stream())
                .map(Finding::difference)
                .toList();
    }

    /** For a step that converts one field of its input. */
    public static List<Finding> ofField(String field, ValueType target) {
        return ofTargets(List.of(target)).stream()
                .map(finding -> finding.onlyIf(field, source -> canDiffer(source, target)))
                .toList();
    }

    private static boolean canDiffer(ValueType source, ValueType target) {
        return switch (source) {
            case BOOLEAN, DATE, TIMESTAMP -> false;
            case INTEGER, NUMBER, BIG_NUMBER -> source != target && target != ValueType.DATE;
            default -> source != target;
        };
    }

    private static Optional<String> ofTarget(ValueType type) {
        return Optional.ofNullable(
                switch (type) {
                    case INTEGER -> "A value beyond 64 bits is an error as an Integer; Kettle clamps or wraps it.";
                    case DATE -> "Text left over after a date is an error; Kettle ignores it.";
                    case TIMESTAMP ->
                        "A number becomes a Timestamp as milliseconds, not nanoseconds, and an impossible day is an error.";
                    case INTERNET_ADDRESS -> "A host name is an error as an Internet Address; Kettle looks it up.";
                    default -> null;
                });
    }
}

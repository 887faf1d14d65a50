package dev.ladle.engine.settings;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.VariesKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The texts in a settings record, at any depth, by what they mean: steps, fields, connections. */
public final class References {
    private References() {}

    /** One text of a setting, which may be empty, the record that holds it, and its place if it is in a list. */
    public record Use(Property property, String text, Object row, int index) {
        public Kind kind() {
            return row instanceof VariesKind varying
                    ? varying.kindOf(property.name(), property.kind())
                    : property.kind();
        }

        /** The step whose fields a {@link Kind#INFO_FIELD} or {@link Kind#INFO_FIELDS} names. */
        public Optional<String> infoStep() {
            return kind() != Kind.INFO_FIELD && kind() != Kind.INFO_FIELDS
                    ? Optional.empty()
                    : uses(row).stream()
                            .filter(use -> use.kind() == Kind.INFO_STEP && use.index == index && !use.text.isEmpty())
                            .map(Use::text)
                            .findFirst();
        }

        /** The fields of {@link #infoStep} that the text names. */
        public List<String> infoFields() {
            return switch (kind()) {
                case INFO_FIELD -> text.isEmpty() ? List.of() : List.of(text);
                case INFO_FIELDS -> listed(text);
                default -> List.of();
            };
        }
    }

    /** The names in a text that has commas between them. */
    public static List<String> listed(String text) {
        return Arrays.stream(text.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** In the order of the settings, without empty ones. */
    public static List<String> infoSteps(Object settings) {
        return named(settings, Kind.INFO_STEP);
    }

    /** In the order of the settings, each once, without empty ones. */
    public static List<String> targetSteps(Object settings) {
        return named(settings, Kind.TARGET_STEP).stream().distinct().toList();
    }

    /** What the settings of one kind that apply name. */
    public static List<String> named(Object settings, Kind kind) {
        List<String> names = new ArrayList<>();
        for (Use use : uses(settings)) {
            if (use.kind() == kind && !use.text().isEmpty()) {
                names.add(use.text());
            }
        }
        return names;
    }

    /** Every text of the settings that apply. */
    public static List<Use> uses(Object settings) {
        List<Use> uses = new ArrayList<>();
        collect(settings, uses);
        return uses;
    }

    /** Replaces every text, whether or not its setting applies, in the order of the settings. */
    public static <R> R replace(R settings, BiFunction<Property, String, String> change) {
        return replaceUses(settings, use -> change.apply(use.property, use.text));
    }

    /** As {@link #replace}. */
    @SuppressWarnings("unchecked")
    public static <R> R replaceUses(R settings, Function<Use, String> change) {
        return (R) Form.of(settings.getClass())
                .create(property -> replaced(settings, property, property.get(settings), 0, change));
    }

    private static Object replaced(
            Object row, Property property, Object value, int index, Function<Use, String> change) {
        return switch (value) {
            case String text -> change.apply(new Use(property, text, row, index));
            case Record group -> replaceUses(group, change);
            case List<?> items ->
                IntStream.range(0, items.size())
                        .mapToObj(place -> replaced(row, property, items.get(place), place, change))
                        .toList();
            default -> value;
        };
    }

    private static void collect(Object record, List<Use> uses) {
        Form form = Form.of(record.getClass());
        for (Property property : form.properties()) {
            if (!form.applies(property, record)) {
                continue;
            }
            Object value = property.get(record);
            List<?> items = value instanceof List<?> list ? list : List.of(value);
            for (int index = 0; index < items.size(); index++) {
                Object item = items.get(index);
                if (item instanceof String text) {
                    uses.add(new Use(property, text, record, index));
                } else if (item instanceof Record) {
                    collect(item, uses);
                }
            }
        }
    }
}

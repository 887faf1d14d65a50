package dev.ladle.engine.cube;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Optional;

/** A number that is worked out for each group of rows. Nulls are passed over. */
public record Measure(
        @Setting(tag = "aggregation", label = "Aggregation") Aggregation aggregation,

        @Setting(tag = "field", label = "Field", kind = Kind.FIELD)
        String field,

        @Setting(tag = "name", label = "Name") String name) {
    /** A count of no field counts the rows. */
    public static final Measure ROWS = of(Aggregation.COUNT, "");

    /** The codes are Mondrian's. */
    public enum Aggregation implements AnnotatedChoice {
        @Option(code = "sum", label = "Sum")
        SUM,
        @Option(code = "avg", label = "Average")
        AVERAGE,
        @Option(code = "min", label = "Minimum")
        MINIMUM,
        @Option(code = "max", label = "Maximum")
        MAXIMUM,
        @Option(code = "count", label = "Count")
        COUNT,
        @Option(code = "distinct-count", label = "Distinct count")
        DISTINCT_COUNT;

        public boolean counts() {
            return this == COUNT || this == DISTINCT_COUNT;
        }

        /** Whether the value for a whole is the sum of those for its parts. */
        public boolean addsUp() {
            return this == SUM || this == COUNT;
        }
    }

    public static Measure of(Aggregation aggregation, String field) {
        return new Measure(aggregation, field, "");
    }

    public boolean countsRows() {
        return aggregation == Aggregation.COUNT && field.isEmpty();
    }

    public String title() {
        if (!name.isEmpty()) {
            return name;
        }
        return countsRows() ? "Rows" : aggregation.label() + " of " + field;
    }

    public Optional<String> problemIn(Schema rows) {
        if (field.isEmpty()) {
            return countsRows() ? Optional.empty() : Optional.of("Only a count needs no field.");
        }
        return aggregation.counts()
                ? Model.problemWith(field, rows, Level::canGroup, "cannot be counted")
                : Model.problemWith(field, rows, ValueType::isNumeric, "is not a number");
    }
}

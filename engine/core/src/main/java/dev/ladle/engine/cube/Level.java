package dev.ladle.engine.cube;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Optional;

/** A field, or a part of a date, that rows are grouped by. */
public record Level(
        @Setting(tag = "dimension", label = "Dimension") String dimension,

        @Setting(tag = "field", label = "Field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "part", label = "Part") Part part,
        @Setting(tag = "name", label = "Name") String name) {

    /** The codes of the parts of a date are SQL's functions. */
    public enum Part implements AnnotatedChoice {
        @Option(code = "WHOLE", label = "Whole value")
        WHOLE,
        @Option(code = "YEAR", label = "Year")
        YEAR,
        @Option(code = "QUARTER", label = "Quarter")
        QUARTER,
        @Option(code = "MONTH", label = "Month")
        MONTH,
        @Option(code = "DAY", label = "Day")
        DAY
    }

    /** A dimension of one level. */
    public static Level of(String field) {
        return of(field, Part.WHOLE);
    }

    public static Level of(String field, Part part) {
        return new Level(field, field, part, "");
    }

    public static boolean canGroup(ValueType type) {
        return type != ValueType.BINARY && type != ValueType.SERIALIZABLE && type != ValueType.NONE;
    }

    public String title() {
        if (!name.isEmpty()) {
            return name;
        }
        return part == Part.WHOLE ? field : part.label() + " of " + field;
    }

    public String dimensionTitle() {
        return dimension.isEmpty() ? field : dimension;
    }

    public Optional<String> problemIn(Schema rows) {
        return part == Part.WHOLE
                ? Model.problemWith(field, rows, Level::canGroup, "cannot be grouped by")
                : Model.problemWith(field, rows, ValueType::isTemporal, "is not a date");
    }
}

package dev.ladle.engine.database;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Choice;
import java.util.List;

/** One comparison by which a row of a stream finds rows of a table. */
public record KeyCondition(
        @Setting(tag = "field", label = "Table field", kind = Kind.COLUMN)
        String column,

        @Setting(tag = "condition", label = "Comparator") Comparator comparator,

        @Setting(tag = "name", label = "Stream field", kind = Kind.FIELD)
        String field,

        @Setting(tag = "name2", label = "Upper bound field", kind = Kind.FIELD)
        String upperField) {

    public enum Comparator implements Choice {
        EQUAL("="),
        EQUAL_OR_BOTH_NULL("= ~NULL"),
        NOT_EQUAL("<>"),
        LESS("<"),
        AT_MOST("<="),
        GREATER(">"),
        AT_LEAST(">="),
        LIKE("LIKE"),
        BETWEEN("BETWEEN"),
        IS_NULL("IS NULL"),
        IS_NOT_NULL("IS NOT NULL");

        private final String code;

        Comparator(String code) {
            this.code = code;
        }

        @Override
        public String code() {
            return code;
        }
    }

    public boolean isEquality() {
        return comparator == Comparator.EQUAL || comparator == Comparator.EQUAL_OR_BOTH_NULL;
    }

    /** The stream's fields that it compares with. */
    public List<String> fields() {
        return switch (comparator) {
            case IS_NULL, IS_NOT_NULL -> List.of();
            case BETWEEN -> List.of(field, upperField);
            default -> List.of(field);
        };
    }

    String sql(String quoted) {
        return switch (comparator) {
            case IS_NULL, IS_NOT_NULL -> quoted + " " + comparator.code;
            case BETWEEN -> quoted + " BETWEEN ? AND ?";
            // The second marker says whether the value is null, since some databases cannot type "? IS NULL".
            case EQUAL_OR_BOTH_NULL -> "(" + quoted + " = ? OR (" + quoted + " IS NULL AND ? = 1))";
            default -> quoted + " " + comparator.code + " ?";
        };
    }
}

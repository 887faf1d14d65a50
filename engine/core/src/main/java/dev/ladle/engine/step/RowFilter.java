package dev.ladle.engine.step;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A filter with no NOT above its tests, so that putting {@link #EVERY_ROW} for a part of it can only let more rows pass.
 * A null passes no test but {@link IsNull}. A constant is a String, Long, Double, BigDecimal, Boolean or Instant.
 */
public sealed interface RowFilter {
    RowFilter EVERY_ROW = new All(List.of());
    RowFilter NO_ROW = new Any(List.of());

    record All(List<RowFilter> parts) implements RowFilter {
        @Override
        public RowFilter map(Function<Test, RowFilter> change) {
            return RowFilter.all(parts.stream().map(part -> part.map(change)).toList());
        }
    }

    record Any(List<RowFilter> parts) implements RowFilter {
        @Override
        public RowFilter map(Function<Test, RowFilter> change) {
            return RowFilter.any(parts.stream().map(part -> part.map(change)).toList());
        }
    }

    /** One check of one field. */
    record Test(String field, Check check) implements RowFilter {
        @Override
        public RowFilter map(Function<Test, RowFilter> change) {
            return change.apply(this);
        }
    }

    sealed interface Check {}

    record Compare(Comparison comparison, Object value) implements Check {}

    /** The list is not empty. */
    record In(List<Object> values, boolean negated) implements Check {}

    /** Case-sensitive, with {@code %} and {@code _} and no escape character. */
    record Like(String pattern, boolean negated) implements Check {}

    /** An empty text may count as null. */
    record IsNull(boolean negated) implements Check {}

    enum Comparison {
        LESS("<"),
        AT_MOST("<="),
        GREATER(">"),
        AT_LEAST(">=");

        private final String symbol;

        Comparison(String symbol) {
            this.symbol = symbol;
        }

        public String symbol() {
            return symbol;
        }

        public boolean isUpperBound() {
            return this == LESS || this == AT_MOST;
        }

        public boolean isStrict() {
            return this == LESS || this == GREATER;
        }
    }

    static RowFilter all(List<RowFilter> filters) {
        List<RowFilter> parts = filters.stream()
                .flatMap(filter -> filter instanceof All all ? all.parts.stream() : Stream.of(filter))
                .distinct()
                .toList();
        return parts.contains(NO_ROW) ? NO_ROW : parts.size() == 1 ? parts.getFirst() : new All(parts);
    }

    static RowFilter any(List<RowFilter> filters) {
        List<RowFilter> parts = filters.stream()
                .flatMap(filter -> filter instanceof Any any ? any.parts.stream() : Stream.of(filter))
                .distinct()
                .toList();
        return parts.contains(EVERY_ROW) ? EVERY_ROW : parts.size() == 1 ? parts.getFirst() : new Any(parts);
    }

    /** This filter with each test replaced. */
    RowFilter map(Function<Test, RowFilter> change);

    /** The constants of a check. */
    static List<Object> constants(Check check) {
        return switch (check) {
            case Compare compare -> List.of(compare.value);
            case In in -> in.values;
            case Like like -> List.of(like.pattern);
            case IsNull _ -> List.of();
        };
    }
}

package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.step.RowFilter.Check;
import dev.ladle.engine.step.RowFilter.Compare;
import dev.ladle.engine.step.RowFilter.Comparison;
import dev.ladle.engine.step.RowFilter.In;
import dev.ladle.engine.step.RowFilter.IsNull;
import dev.ladle.engine.step.RowFilter.Like;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Writes a filter as SQL that keeps at least the rows which pass it once they are read. Where a database might compare
 * in another way than the engine, the condition is made wider, or refused with the reason.
 */
final class SqlCondition {
    /** The others cast a parameter to the column's type, which may round it. */
    private static final Set<Dialect> COMPARE_EXACTLY =
            Set.of(Dialect.SQLITE, Dialect.POSTGRESQL, Dialect.MYSQL, Dialect.H2, Dialect.SQL_SERVER, Dialect.ORACLE);

    private static final Pattern SQLITE_NUMBER = Pattern.compile("-?(Inf|\\d+(\\.\\d+)?(e[-+]\\d+)?)");

    /** Covers time zones, changes of the clock, and columns that keep more or less of the time than the field. */
    private static final Duration DATE_MARGIN = Duration.ofDays(1);

    private static final Instant FIRST_DATE = Instant.parse("1760-01-01T00:00:00Z");
    private static final Instant LAST_DATE = Instant.parse("9999-01-01T00:00:00Z");

    private final Dialect dialect;
    private final Map<String, Column> columns;
    private final List<Object> values = new ArrayList<>();

    /**
     * A column that a WHERE can name.
     *
     * @param asciiCompatible its bytes sort against ASCII text as its characters do
     */
    record Column(String name, Field field, int sqlType, String typeName, boolean asciiCompatible) {
        boolean isOneOf(String... typeNames) {
            return List.of(typeNames).contains(typeName.toLowerCase(Locale.ROOT));
        }
    }

    /** @param columns by the names of their fields */
    SqlCondition(Dialect dialect, Map<String, Column> columns) {
        this.dialect = dialect;
        this.columns = columns;
    }

    /** Those of the markers written so far. */
    List<Object> values() {
        return values;
    }

    String of(RowFilter filter) {
        return switch (filter) {
            case RowFilter.All all -> joined(all.parts().stream().map(this::of).toList(), " AND ", "1=1");
            case RowFilter.Any any -> or(any.parts().stream().map(this::of).toList());
            case RowFilter.Test test -> test(test);
        };
    }

    private String test(RowFilter.Test test) {
        Column column = columns.get(test.field());
        if (column == null) {
            throw new LadleException("It is not a plain column of the SELECT.");
        }
        if (test.check() instanceof IsNull isNull) {
            return isNull.negated() ? column.name + " IS NOT NULL" : isNull(column);
        }
        return switch (column.field.type()) {
            case STRING -> text(column, test.check());
            case INTEGER, NUMBER, BIG_NUMBER -> number(column, test.check());
            case DATE, TIMESTAMP -> date(column, test.check());
            case BOOLEAN -> flag(column, test.check());
            default -> throw unknownType(column);
        };
    }

    private String isNull(Column column) {
        String isNull = column.name + " IS NULL";
        if (column.field.type() == ValueType.STRING) {
            requireText(column);
            return or(List.of(isNull, asText(column) + " = ''"));
        }
        require(dialect != Dialect.MYSQL || !column.field.type().isTemporal(), "Zero dates are read as nulls.");
        // A blank text is read as a null.
        return dialect == Dialect.SQLITE ? or(List.of(isNull, "typeof(" + column.name + ") = 'text'")) : isNull;
    }

    private String text(Column column, Check check) {
        requireText(column);
        boolean ascii = RowFilter.constants(check).stream()
                .allMatch(value -> value.toString().chars().allMatch(character -> character < 0x80));
        // MySQL refuses to compare a column with characters that its own set lacks.
        String name = dialect == Dialect.MYSQL && !ascii ? "CONVERT(" + column.name + " USING utf8mb4)" : column.name;
        if (check instanceof Like like) {
            require(!like.negated(), "The database's LIKE may match more, such as other cases.");
            // What some database takes for a wildcard or an escape becomes the wildcard that all know.
            return (dialect == Dialect.SQLITE ? asText(column) : name) + " LIKE "
                    + bind(like.pattern().replaceAll("[%_\\\\\\[]+", "%"));
        }
        if (check instanceof In in && !in.negated()) {
            // Texts that are the same are equal in every collation.
            return dialect == Dialect.SQLITE ? sqliteEquality(column, in) : plain(name, in);
        }
        require(ascii && column.asciiCompatible, "The database's collation may order or equate texts differently.");
        return plain(asBytes(column), check);
    }

    /** Numbers and BLOBs are read as texts too. An index can serve the test for BLOBs, which sort last, but no cast. */
    private String sqliteEquality(Column column, In in) {
        return in.values().stream()
                        .anyMatch(
                                value -> SQLITE_NUMBER.matcher(value.toString()).matches())
                ? plain(asText(column), in)
                : or(List.of(plain(column.name, in), column.name + " >= x''"));
    }

    private String asText(Column column) {
        return dialect == Dialect.SQLITE ? "CAST(" + column.name + " AS TEXT)" : column.name;
    }

    private String asBytes(Column column) {
        require(!column.isOneOf("bpchar"), "The database ignores the spaces that pad its values.");
        return switch (dialect) {
            case SQLITE -> asText(column) + " COLLATE BINARY";
            case POSTGRESQL -> column.name + " COLLATE \"C\"";
            case MYSQL -> "CAST(CONVERT(" + column.name + " USING utf8mb4) AS BINARY)";
            default -> throw new LadleException("The database's collation may order or equate texts differently.");
        };
    }

    private void requireText(Column column) {
        boolean isText = switch (dialect) {
            case SQLITE -> true;
            case POSTGRESQL -> column.isOneOf("text", "varchar", "bpchar");
            case MYSQL -> column.isOneOf("char", "varchar", "tinytext", "text", "mediumtext", "longtext");
            default ->
                Set.of(Types.CHAR, Types.VARCHAR, Types.NCHAR, Types.NVARCHAR).contains(column.sqlType);
        };
        if (!isText) {
            throw unknownType(column);
        }
    }

    private String number(Column column, Check check) {
        boolean readExactly = dialect == Dialect.SQLITE
                || switch (column.sqlType) {
                    case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> !column.isOneOf("oid", "year");
                    case Types.DECIMAL, Types.NUMERIC ->
                        column.field.length() > 0 || column.field.type() == ValueType.BIG_NUMBER;
                    case Types.DOUBLE -> column.field.type() == ValueType.NUMBER && !column.isOneOf("money");
                    default -> false;
                };
        if (!readExactly || !COMPARE_EXACTLY.contains(dialect)) {
            throw unknownType(column);
        }
        return plain(column.name, check);
    }

    private String date(Column column, Check check) {
        require(dialect != Dialect.SQLITE, "SQLite stores dates as texts or numbers, in many forms.");
        if ((column.sqlType != Types.DATE && column.sqlType != Types.TIMESTAMP)
                || column.isOneOf("year")
                || !COMPARE_EXACTLY.contains(dialect)) {
            throw unknownType(column);
        }
        if (check instanceof Compare compare) {
            return dateBound(column, compare.value(), compare.comparison().isUpperBound());
        }
        require(check instanceof In in && !in.negated(), "The database may keep a time more exactly than the field.");
        return or(RowFilter.constants(check).stream()
                .map(value -> "(" + dateBound(column, value, false) + " AND " + dateBound(column, value, true) + ")")
                .toList());
    }

    private String dateBound(Column column, Object value, boolean upper) {
        Instant date = (Instant) value;
        require(date.isAfter(FIRST_DATE) && date.isBefore(LAST_DATE), "Calendars differ on a date so far away.");
        Instant bound = upper ? date.plus(DATE_MARGIN) : date.minus(DATE_MARGIN);
        return plain(column.name, new Compare(upper ? Comparison.AT_MOST : Comparison.AT_LEAST, Timestamp.from(bound)));
    }

    private String flag(Column column, Check check) {
        if (!(check instanceof In in) || in.values().size() > 1) {
            throw new LadleException("Only = and <> are pushed for a Boolean.");
        }
        boolean wanted = in.values().getFirst().equals(!in.negated());
        // Any number but 0 is read as true, and SQLite's texts as either.
        String numeric = column.name + (wanted ? " <> 0" : " = 0");
        return switch (dialect) {
            case SQLITE -> or(List.of(numeric, "typeof(" + column.name + ") = 'text'"));
            case MYSQL, SQL_SERVER -> numeric;
            default -> {
                if (!column.isOneOf("bool", "boolean")) {
                    throw unknownType(column);
                }
                yield column.name + " = " + bind(wanted);
            }
        };
    }

    private String plain(String operand, Check check) {
        if (check instanceof Compare compare) {
            return operand + " " + compare.comparison().symbol() + " " + bind(compare.value());
        }
        In in = (In) check;
        if (in.values().size() == 1) {
            return operand + (in.negated() ? " <> " : " = ") + bind(in.values().getFirst());
        }
        values.addAll(in.values());
        return operand + (in.negated() ? " NOT IN (" : " IN (")
                + String.join(", ", Collections.nCopies(in.values().size(), "?")) + ")";
    }

    private String bind(Object value) {
        values.add(value);
        return "?";
    }

    private static String or(List<String> parts) {
        return joined(parts, " OR ", "1=0");
    }

    private static String joined(List<String> parts, String operator, String ifNone) {
        return parts.isEmpty()
                ? ifNone
                : parts.size() == 1 ? parts.getFirst() : "(" + String.join(operator, parts) + ")";
    }

    private static LadleException unknownType(Column column) {
        return new LadleException("The database may compare its type " + column.typeName + " differently.");
    }

    private static void require(boolean holds, String reason) {
        if (!holds) {
            throw new LadleException(reason);
        }
    }
}

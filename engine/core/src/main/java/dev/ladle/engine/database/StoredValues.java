package dev.ladle.engine.database;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells whether a table already has a stream's value. When in doubt, it has not. */
public record StoredValues(Database database) {

    /** The stored value is one that {@link RowFinder#forComparing} gave. */
    public boolean same(Field field, @Nullable Object value, @Nullable Object stored) {
        if (isNull(value) || isNull(stored)) {
            return isNull(value) && isNull(stored);
        }
        try {
            return switch (requireNonNull(value)) {
                case Double number
                when stored instanceof Number other ->
                    Parameters.rounded(number, field.precision()) == other.doubleValue();
                case Number number
                when stored instanceof Number other ->
                    new BigDecimal(number.toString()).compareTo(new BigDecimal(other.toString())) == 0;
                case Instant date ->
                    new Statements(database).date(stored).orElseThrow().equals(date);
                case Boolean flag
                when !(stored instanceof Boolean) -> String.valueOf(stored).matches(flag ? "Y|1|true" : "N|0|false");
                case String text
                when stored instanceof Number other ->
                    new BigDecimal(text.strip()).compareTo(new BigDecimal(other.toString())) == 0;
                case Long number when stored instanceof String text -> text.equals(number.toString());
                case Number _ when stored instanceof String text -> same(field, value, new BigDecimal(text.strip()));
                case String text
                when stored instanceof Instant date ->
                    date.equals(database.conversions().convert(field, ValueType.DATE, text));
                default -> Objects.deepEquals(value, stored);
            };
        } catch (LadleException | NumberFormatException _) {
            return false;
        }
    }

    private boolean isNull(@Nullable Object value) {
        return value == null || ("".equals(value) && database.conversions().emptyIsNull());
    }
}

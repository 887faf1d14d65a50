package dev.ladle.engine.database;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Tells whether what was looked up for a row may have been changed by the writes of earlier rows. Only the database
 * knows which keys are equal, so keys count as different here only where no database would think otherwise.
 */
public final class WrittenKeys {
    private final Dialect dialect;

    /** The keys that tell rows apart, with the fields of their columns. */
    private final Map<KeyCondition, Field> telling = new LinkedHashMap<>();

    private final Set<List<Object>> written = new HashSet<>();
    private boolean wroteUnknown;
    private Column[] columns = {};
    private List<Field> stored = List.of();

    /** The values are all that is written, by an insert too if {@code inserts}. */
    public WrittenKeys(KeyedTable table, List<ColumnValue> values, boolean inserts, Schema input) {
        this.dialect = table.database().dialect();
        Schema fields =
                table.fields(table.keys().stream().map(KeyCondition::column).toList());
        for (int index = 0; index < table.keys().size(); index++) {
            KeyCondition key = table.keys().get(index);
            List<ColumnValue> writers = values.stream()
                    .filter(value -> value.column().equalsIgnoreCase(key.column()))
                    .toList();
            if (key.isEquality()
                    && (!inserts || !writers.isEmpty())
                    && writers.stream().allMatch(value -> value.field().equalsIgnoreCase(key.field()))
                    && isKeptExactly(
                            input.field(key.field()).type(), fields.field(index).type())) {
                telling.put(key, fields.field(index));
            }
        }
    }

    private static boolean isKeptExactly(ValueType value, ValueType column) {
        return value == ValueType.STRING
                ? column == ValueType.STRING
                : value == ValueType.INTEGER && (column == ValueType.INTEGER || column == ValueType.BIG_NUMBER);
    }

    /** Whether writing a column leaves it as the key found it. */
    boolean keeps(String column) {
        return telling.keySet().stream().anyMatch(key -> key.column().equalsIgnoreCase(column));
    }

    /** Begins with rows that have just been looked up, or are about to be. */
    public void start(Batch rows) {
        written.clear();
        wroteUnknown = false;
        columns = telling.keySet().stream()
                .map(key -> rows.column(rows.schema().require(key.field()), new RowErrors()))
                .toArray(Column[]::new);
        stored = List.copyOf(telling.values());
    }

    public void add(int row) {
        outline(row).ifPresentOrElse(written::add, () -> wroteUnknown = true);
    }

    public boolean mayHave(int row) {
        return wroteUnknown
                || (!written.isEmpty() && outline(row).map(written::contains).orElse(true));
    }

    /** What is the same in all keys that may equal a row's; empty if any may. */
    private Optional<List<Object>> outline(int row) {
        List<Object> outline = new ArrayList<>(columns.length);
        for (int index = 0; index < columns.length; index++) {
            if (columns[index] instanceof LongColumn numbers) {
                outline.add(numbers.values()[row]);
                continue;
            }
            String text = Objects.requireNonNullElse(((TextColumn) columns[index]).string(row), "");
            int room = stored.get(index).length();
            if ((room > 0 && text.length() > room)
                    || (mayIgnoreAccents() && !text.chars().allMatch(c -> c >= ' ' && c <= '~'))) {
                return Optional.empty();
            }
            outline.add(text.strip().toLowerCase(Locale.ROOT));
        }
        return Optional.of(outline);
    }

    private boolean mayIgnoreAccents() {
        return dialect != Dialect.POSTGRESQL && dialect != Dialect.SQLITE;
    }
}

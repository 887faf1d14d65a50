package dev.ladle.steps.lookup;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Change;
import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.KeyCondition;
import dev.ladle.engine.database.KeyedTable;
import dev.ladle.engine.database.Parameters;
import dev.ladle.engine.database.RowFinder;
import dev.ladle.engine.database.RowFinder.Match;
import dev.ladle.engine.database.RowWriter;
import dev.ladle.engine.database.Session;
import dev.ladle.engine.database.TechnicalKeys;
import dev.ladle.engine.database.WrittenKeys;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One running copy of {@link CombinationLookup}. It only inserts, so what it has found stays true. */
final class Combinations implements RowWriter.Changes {
    /** Kettle's hash of a null is 2 to the power of its type's place here. */
    private static final List<ValueType> NULL_HASHES = List.of(
            ValueType.BOOLEAN,
            ValueType.DATE,
            ValueType.NUMBER,
            ValueType.STRING,
            ValueType.INTEGER,
            ValueType.BIG_NUMBER,
            ValueType.BINARY,
            ValueType.TIMESTAMP,
            ValueType.INTERNET_ADDRESS);

    private final CombinationLookup settings;
    private final StepContext context;
    private final KeyedTable table;
    private final RowFinder finder;
    private final TechnicalKeys technicalKeys;
    private final WrittenKeys written;
    private final Schema withKey;
    private final int[] kept;
    private final Schema output;

    Combinations(CombinationLookup settings, StepContext context, Database database, Schema input) {
        DimensionTable dimension = settings.dimension();
        this.settings = settings;
        this.context = context;
        this.table = dimension.open(context, database, KeyCondition.Comparator.EQUAL_OR_BOTH_NULL);
        this.finder = RowFinder.forComparing(
                table,
                List.of(dimension.keyColumn()),
                table.where() + (settings.hashed() ? " AND " + table.column(settings.hashColumn()) + " = ?" : ""));
        this.technicalKeys = dimension.technicalKeys(table, settings.inserted(input), context);
        this.written = new WrittenKeys(table, dimension.keyValues(), true, input);
        this.withKey = settings.withKey(input);
        this.kept = settings.kept(withKey);
        this.output = withKey.select(kept);
    }

    @Override
    public Change of(Batch rows, RowErrors errors) {
        Batch values = withHash(ColumnValue.of(settings.dimension().keyValues(), rows, errors));
        Batch plainKeys = table.keyValues(rows, errors);
        Batch keys = settings.hashed()
                ? plusHash(plainKeys, values.stored(values.schema().size() - 1))
                : plainKeys;
        @Nullable Match[] matches = finder.find(keys, errors);
        context.counters().input().add(rows.size());
        Parameters parameters = new Parameters(table.database(), keys);
        long[] found = new long[rows.size()];
        written.start(rows);
        return new Change.RowByRow() {
            @Override
            public void applyOne(Session session, int row) throws SQLException {
                if (matches[row] == null && written.mayHave(row)) {
                    finder.findOne(parameters, row, matches);
                }
                Match match = matches[row];
                if (match != null) {
                    found[row] = TechnicalKeys.whole(
                            match.values().getFirst(), settings.dimension().keyColumn());
                    return;
                }
                List<@Nullable Object> inserted = new ArrayList<>(values.row(row));
                if (!settings.dateColumn().isEmpty()) {
                    inserted.add(Instant.now().truncatedTo(ChronoUnit.MILLIS));
                }
                found[row] = technicalKeys.insert(session, inserted);
                written.add(row);
                context.counters().output().increment();
            }

            @Override
            public Batch result() {
                return rows.plus(withKey, LongColumn.of(found)).select(output, kept);
            }
        };
    }

    private Batch withHash(Batch values) {
        if (!settings.hashed()) {
            return values;
        }
        long[] hashes = new long[values.size()];
        Arrays.setAll(
                hashes,
                row -> IntStream.range(0, values.schema().size())
                        .map(index -> hash(values.schema().field(index).type(), values.value(index, row)))
                        .reduce(0, (a, b) -> a ^ b));
        return plusHash(values, LongColumn.of(hashes));
    }

    private Batch plusHash(Batch values, Column hashes) {
        return values.plus(values.schema().plus(Field.of(settings.hashColumn(), ValueType.INTEGER)), hashes);
    }

    /** Kettle's, since tables that it has filled hold these. */
    private int hash(ValueType type, @Nullable Object value) {
        if (value == null
                || ("".equals(value) && Conversions.of(context.variables()).emptyIsNull())) {
            return NULL_HASHES.contains(type) ? 1 << NULL_HASHES.indexOf(type) : 0;
        }
        return switch (value) {
            case Instant date -> Long.hashCode(date.toEpochMilli());
            case byte[] bytes -> Arrays.hashCode(bytes);
            default -> value.hashCode();
        };
    }
}

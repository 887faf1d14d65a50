package dev.ladle.steps.lookup;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.KeyCondition;
import dev.ladle.engine.database.KeyedTable;
import dev.ladle.engine.database.RowFinder;
import dev.ladle.engine.database.RowFinder.Match;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.database.Tables;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One running copy of {@link DatabaseLookup}. */
final class DatabaseLookingUp implements Operator.Kernel {
    private static final int BYTES_PER_VALUE = 80;

    private final DatabaseLookup settings;
    private final StepContext context;
    private final Conversions conversions;
    private final KeyedTable table;
    private final RowFinder finder;
    private final List<ValueType> keyTypes;
    private final Schema added;
    private final Schema output;
    private final List<@Nullable Object> defaults = new ArrayList<>();
    private final Map<List<@Nullable Object>, Optional<Match>> cache = new HashMap<>();

    DatabaseLookingUp(DatabaseLookup settings, StepContext context, Database database, Schema input) {
        this.settings = settings;
        this.context = context;
        this.conversions = Conversions.of(context.variables());
        this.table = new KeyedTable(
                database,
                database.names().table(context.expand(settings.schema()), context.expand(settings.table())),
                settings.keys());
        List<String> keys = settings.keys().stream().map(KeyCondition::column).toList();
        List<String> columns =
                settings.values().stream().map(DatabaseLookup.Returned::column).toList();
        this.keyTypes = table.fields(keys).fields().stream().map(Field::type).toList();
        this.finder = new RowFinder(table, columns, table.where(), settings.order());
        List<Field> fields = new ArrayList<>();
        for (DatabaseLookup.Returned value : settings.values()) {
            Field stored = finder.fields().field(fields.size());
            Field field = stored.type() == value.type()
                    ? conversions.newField(value.name(), value.type())
                    : stored.named(value.name());
            fields.add(field);
            defaults.add(
                    value.fallback().isEmpty()
                            ? null
                            : conversions.convert(
                                    Field.of(value.name(), ValueType.STRING), field.type(), value.fallback()));
        }
        this.added = new Schema(fields);
        this.output = input.plus(fields);
        if (settings.holdsTable()) {
            load(table.select(Stream.concat(keys.stream(), columns.stream()).toList()));
        }
    }

    @Override
    public void apply(Batch rows, Emitter out) {
        RowErrors errors = new RowErrors().coded("DBL001");
        Batch keys = table.keyValues(rows, keyTypes, errors);
        @Nullable Match[] matches = settings.cached() ? throughCache(keys, errors) : ask(keys, errors);
        BatchBuilder values = new BatchBuilder(added, rows.size());
        for (int row = 0; row < rows.size(); row++) {
            Match match = matches[row];
            values.addRow(match == null ? defaults : match.values());
            if (match != null && match.several() && settings.failsOnSeveral()) {
                errors.add(row, "", "Several rows of " + table.name() + " match the key " + keys.row(row) + ".");
            } else if (match == null && !errors.has(row) && !settings.dropsMisses() && out.hasErrorHop()) {
                errors.add(row, "", "No lookup found");
            }
        }
        int[] kept = IntStream.of(out.survivors(rows.size(), errors))
                .filter(row -> matches[row] != null || !settings.dropsMisses())
                .toArray();
        out.emit(rows.plus(output, values.build()).take(kept));
        if (!errors.isEmpty()) {
            out.reject(rows, errors);
        }
    }

    private @Nullable Match[] ask(Batch keys, RowErrors errors) {
        @Nullable Match[] matches = finder.find(keys, errors);
        context.counters()
                .input()
                .add(Arrays.stream(matches).filter(Objects::nonNull).count());
        return matches;
    }

    private @Nullable Match[] throughCache(Batch keys, RowErrors errors) {
        @Nullable Match[] matches = new Match[keys.size()];
        Map<List<@Nullable Object>, List<Integer>> unknown = new LinkedHashMap<>();
        for (int row : errors.sound(keys.size())) {
            List<@Nullable Object> key = comparable(keys.row(row));
            Optional<Match> known = cache.get(key);
            if (known != null) {
                matches[row] = known.orElse(null);
            } else if (!settings.holdsTable()) {
                unknown.computeIfAbsent(key, _ -> new ArrayList<>()).add(row);
            }
        }
        if (unknown.isEmpty()) {
            return matches;
        }
        RowErrors failures = new RowErrors();
        @Nullable
        Match[] found =
                ask(keys.take(unknown.values().stream().mapToInt(List::getFirst).toArray()), failures);
        List<List<Integer>> askers = List.copyOf(unknown.values());
        failures.all()
                .forEach(failure -> askers.get(failure.row()).forEach(row -> errors.add(row, "", failure.message())));
        int place = 0;
        for (var asked : unknown.entrySet()) {
            Match match = found[place];
            asked.getValue().forEach(row -> matches[row] = match);
            if (!failures.has(place++)) {
                remember(asked.getKey(), match);
            }
        }
        return matches;
    }

    private void remember(List<@Nullable Object> key, @Nullable Match match) {
        if ((settings.cacheSize() > 0 && cache.size() >= settings.cacheSize())
                || !context.memory().tryHold(bytes(key) + (match == null ? 0 : bytes(match.values())))) {
            cache.clear();
            context.memory().release(context.memory().held());
        } else {
            cache.put(key, Optional.ofNullable(match));
        }
    }

    private void load(String select) {
        Unspillable held = new Unspillable(
                context.memory(), "The table " + table.name(), "Turn off 'Load all data from the table'");
        String sql = select + (settings.order().isBlank() ? "" : " ORDER BY " + settings.order());
        context.counters().input().add(new Tables(table.database()).read(SqlText.plain(sql), rows -> {
                    for (int row = 0; row < rows.size(); row++) {
                        List<@Nullable Object> values = rows.row(row);
                        held.add(bytes(values));
                        List<@Nullable Object> key = comparable(values.subList(0, keyTypes.size()));
                        cache.put(
                                key,
                                Optional.of(new Match(
                                        values.subList(key.size(), key.size() + added.size()),
                                        cache.containsKey(key))));
                    }
                }));
    }

    private List<@Nullable Object> comparable(List<@Nullable Object> values) {
        List<@Nullable Object> key = new ArrayList<>(values.size());
        for (Object value : values) {
            key.add(
                    switch (value) {
                        case BigDecimal number -> number.stripTrailingZeros();
                        case byte[] bytes -> ByteBuffer.wrap(bytes);
                        case String text when text.isEmpty() && conversions.emptyIsNull() -> null;
                        case null, default -> value;
                    });
        }
        return key;
    }

    private static long bytes(List<@Nullable Object> values) {
        long bytes = BYTES_PER_VALUE;
        for (Object value : values) {
            bytes += BYTES_PER_VALUE
                    + (value instanceof String text
                            ? 2L * text.length()
                            : value instanceof byte[] raw ? raw.length : 0);
        }
        return bytes;
    }
}

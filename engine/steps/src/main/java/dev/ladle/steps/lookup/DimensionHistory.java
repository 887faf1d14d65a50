package dev.ladle.steps.lookup;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Change;
import dev.ladle.engine.database.ColumnValue;
import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.Dialect;
import dev.ladle.engine.database.KeyedTable;
import dev.ladle.engine.database.Parameters;
import dev.ladle.engine.database.RowFinder;
import dev.ladle.engine.database.RowFinder.Match;
import dev.ladle.engine.database.RowWriter;
import dev.ladle.engine.database.Session;
import dev.ladle.engine.database.StoredValues;
import dev.ladle.engine.database.TechnicalKeys;
import dev.ladle.engine.database.WrittenKeys;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.lookup.DimensionLookup.Attribute;
import dev.ladle.steps.lookup.DimensionLookup.Handling;
import dev.ladle.steps.lookup.DimensionLookup.Start;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One running copy of a {@link DimensionLookup} that updates its dimension. */
final class DimensionHistory implements RowWriter.Changes {
    private final DimensionLookup settings;
    private final StepContext context;
    private final DimensionVersions versions;
    private final KeyedTable table;
    private final String keyColumn;
    private final int keyCount;
    private final List<Attribute> attributes;
    private final List<Attribute> bookkeeping;
    private final RowFinder finder;
    private final TechnicalKeys technicalKeys;
    private final WrittenKeys written;
    private final Schema output;
    private final Instant earliest;
    private final Instant latest;

    DimensionHistory(DimensionLookup settings, StepContext context, Database database, Schema input) {
        this.settings = settings;
        this.context = context;
        this.versions = new DimensionVersions(settings, context, database);
        this.table = versions.table();
        this.keyColumn = settings.dimension().keyColumn();
        this.keyCount = table.keys().size();
        this.attributes = settings.handled(Handling::takesField);
        this.bookkeeping = settings.handled(handling -> !handling.takesField());
        this.finder = RowFinder.forComparing(
                table,
                Stream.concat(
                                Stream.of(keyColumn, settings.versionColumn()),
                                attributes.stream().map(Attribute::column))
                        .toList(),
                versions.where());
        this.written = new WrittenKeys(table, settings.streamValues(), true, input);
        this.output = input.plus(settings.keyField());
        this.earliest = startOf(settings.firstYear());
        this.latest = startOf(settings.lastYear() + 1).minusMillis(1);
        if (context.copy() == 0) {
            database.run(this::addUnknownRow);
        }
        this.technicalKeys = settings.dimension().technicalKeys(table, settings.inserted(input), context);
    }

    private Instant startOf(int year) {
        return LocalDate.of(year, 1, 1)
                .atStartOfDay(Conversions.of(context.variables()).zone())
                .toInstant();
    }

    private void addUnknownRow(Session session) throws SQLException {
        String key = table.column(keyColumn);
        if (table.number("SELECT count(*) FROM " + table.name() + " WHERE " + key + " = " + versions.unknownKey())
                > 0) {
            return;
        }
        String insert = "INSERT INTO " + table.name() + " (" + key + ", " + table.column(settings.versionColumn())
                + ") VALUES (" + versions.unknownKey() + ", 1)";
        String identity = "SET IDENTITY_INSERT " + table.name();
        boolean guarded = session.dialect() == Dialect.SQL_SERVER
                && settings.dimension().method() == TechnicalKeys.Method.GENERATED;
        session.beginWriting();
        session.execute(guarded ? identity + " ON; " + insert + "; " + identity + " OFF" : insert);
    }

    @Override
    public Change of(Batch rows, RowErrors errors) {
        return new Rows(rows, errors);
    }

    /** Columns with the values that a statement gives them, or finds them by. */
    private static final class Cells {
        private final List<Field> fields = new ArrayList<>();
        private final List<@Nullable Object> values = new ArrayList<>();

        Cells add(Field column, @Nullable Object value) {
            fields.add(column);
            values.add(value);
            return this;
        }

        List<String> columns() {
            return fields.stream().map(Field::name).toList();
        }

        Parameters parameters(Database database) {
            return new Parameters(
                    database,
                    new BatchBuilder(new Schema(fields), 1).addRow(values).build());
        }
    }

    private final class Rows implements Change.RowByRow {
        private final Batch rows;
        private final Batch values;
        private final Batch keys;
        private final Parameters parameters;
        private final @Nullable Column starts;
        private final @Nullable Match[] matches;
        private final long[] found;

        Rows(Batch rows, RowErrors errors) {
            this.rows = rows;
            this.values = ColumnValue.of(settings.streamValues(), rows, errors);
            this.keys = versions.keys(rows, errors);
            this.parameters = new Parameters(table.database(), keys);
            this.starts =
                    settings.chosenStart() == Start.FIELD ? versions.dates(rows, settings.startField(), errors) : null;
            this.matches = finder.find(keys, errors);
            this.found = new long[rows.size()];
            written.start(rows);
        }

        @Override
        public void applyOne(Session session, int row) throws SQLException {
            if (written.mayHave(row)) {
                finder.findOne(parameters, row, matches);
            }
            Match match = matches[row];
            if (match == null) {
                written.add(row);
                insert(session, row, 1, start(row, settings.chosenStart() == Start.ROW_DATE ? date(row) : earliest));
                return;
            }
            found[row] = TechnicalKeys.whole(match.values().getFirst(), keyColumn);
            Set<Handling> changed = changed(row, match);
            if (changed.isEmpty()) {
                return;
            }
            written.add(row);
            if (changed.contains(Handling.NEW_VERSION)) {
                succeed(session, row, TechnicalKeys.whole(match.values().get(1), settings.versionColumn()));
            } else {
                update(
                        stamped(attributes(row, _ -> true), date(row)),
                        new Cells().add(DimensionTable.keyField(keyColumn), found[row]));
                context.counters().updated().increment();
            }
            if (changed.contains(Handling.ALL_VERSIONS)) {
                update(stamped(attributes(row, Handling.ALL_VERSIONS::equals), now()), naturalKey(row));
                context.counters().updated().increment();
            }
        }

        private Set<Handling> changed(int row, Match match) {
            StoredValues stored = new StoredValues(table.database());
            Set<Handling> changed = EnumSet.noneOf(Handling.class);
            for (int index = 0; index < attributes.size(); index++) {
                if (!stored.same(
                        values.schema().field(keyCount + index),
                        values.value(keyCount + index, row),
                        match.values().get(2 + index))) {
                    changed.add(attributes.get(index).handling());
                }
            }
            return changed;
        }

        /** Inserts the next version, and ends the one that was found. */
        private void succeed(Session session, int row, long version) throws SQLException {
            Instant start = start(row, date(row));
            insert(session, row, version + 1, start);
            Cells ending = stamped(new Cells().add(Field.of(settings.toColumn(), ValueType.DATE), start), now());
            settings.handled(Handling.IS_LATEST::equals)
                    .forEach(flag -> ending.add(DimensionLookup.bookkeeping(flag), false));
            update(ending, naturalKey(row).add(Field.of(settings.versionColumn(), ValueType.INTEGER), version));
        }

        private void insert(Session session, int row, long version, @Nullable Instant start) throws SQLException {
            List<@Nullable Object> inserted = new ArrayList<>(Arrays.<@Nullable Object>asList(version, start, latest));
            inserted.addAll(values.row(row));
            for (Attribute attribute : bookkeeping) {
                inserted.add(
                        switch (attribute.handling()) {
                            case IS_LATEST -> true;
                            case DATE_UPDATED -> null;
                            default -> now();
                        });
            }
            found[row] = technicalKeys.insert(session, inserted);
            context.counters().output().increment();
        }

        private void update(Cells assigned, Cells key) throws SQLException {
            String where = key.columns().stream()
                    .map(column -> table.column(column) + " = ?")
                    .collect(Collectors.joining(" AND "));
            table.change(
                    table.update(assigned.columns(), where.isEmpty() ? table.where() : where),
                    new int[1],
                    assigned.parameters(table.database()),
                    key.parameters(table.database()));
        }

        private Cells naturalKey(int row) {
            Cells cells = new Cells();
            IntStream.range(0, keyCount)
                    .forEach(index -> cells.add(values.schema().field(index), values.value(index, row)));
            return cells;
        }

        private Cells attributes(int row, Predicate<Handling> test) {
            Cells cells = new Cells();
            for (int index = 0; index < attributes.size(); index++) {
                if (test.test(attributes.get(index).handling())) {
                    cells.add(values.schema().field(keyCount + index), values.value(keyCount + index, row));
                }
            }
            return cells;
        }

        private Cells stamped(Cells cells, Instant time) {
            bookkeeping.stream()
                    .filter(attribute -> attribute.handling() == Handling.DATE_WRITTEN
                            || attribute.handling() == Handling.DATE_UPDATED)
                    .forEach(attribute -> cells.add(DimensionLookup.bookkeeping(attribute), time));
            return cells;
        }

        private Instant date(int row) {
            return (Instant) requireNonNull(keys.value(keys.schema().size() - 1, row));
        }

        private @Nullable Instant start(int row, Instant usual) {
            return switch (settings.chosenStart()) {
                case USUAL, ROW_DATE -> usual;
                case RUN -> versions.runStart();
                case EMPTY -> null;
                case FIELD -> (Instant) requireNonNull(starts).value(ValueType.DATE, row);
            };
        }

        @Override
        public Batch result() {
            return rows.plus(output, LongColumn.of(found));
        }
    }

    private static Instant now() {
        return Instant.ofEpochMilli(System.currentTimeMillis());
    }
}

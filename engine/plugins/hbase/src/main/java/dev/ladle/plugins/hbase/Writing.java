package dev.ladle.plugins.hbase;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.hbase.DoNotRetryIOException;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Delete;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.Mutation;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.RetriesExhaustedWithDetailsException;
import org.apache.hadoop.hbase.util.Bytes;

/** Sends each batch to the table in one call. */
final class Writing implements Operator.Kernel {
    /** A field of the input that is written. */
    private record Part(int index, Encoding encoding) {}

    private record Place(byte[] family, byte[] qualifier) {}

    private final HBaseOutput settings;
    private final MappedTable target;
    private final TableMapping mapping;
    private final Schema input;
    private final StepContext context;
    private final Conversions conversions;
    /** The key comes first. For a mapping of cells: then the family, the column, the value and any visibility. */
    private final List<Part> parts = new ArrayList<>();
    /** For each part after the key, unless the mapping is of cells. */
    private final List<Place> places = new ArrayList<>();

    Writing(HBaseOutput settings, MappedTable target, Schema input, StepContext context) {
        this.settings = settings;
        this.target = target;
        this.input = input;
        this.context = context;
        mapping = target.mapping();
        conversions = Conversions.of(context.variables());
        parts.add(new Part(input.require(mapping.keyName()), mapping.keyType()));
        if (settings.deletes()) {
            return;
        }
        if (mapping.isOfCells()) {
            bindCell();
        } else {
            bindColumns();
        }
    }

    private void bindCell() {
        parts.add(new Part(input.require(TableMapping.FAMILY), CellType.STRING));
        parts.add(new Part(input.require(TableMapping.COLUMN), CellType.STRING));
        parts.add(new Part(
                input.require(TableMapping.VALUE),
                mapping.require(TableMapping.VALUE).encoding()));
        int visibility = input.indexOf(TableMapping.VISIBILITY);
        if (visibility >= 0) {
            mapping.find(TableMapping.VISIBILITY)
                    .ifPresent(column -> parts.add(new Part(visibility, column.encoding())));
        }
    }

    private void bindColumns() {
        for (int index = 0; index < input.size(); index++) {
            if (index != parts.getFirst().index()) {
                MappedColumn column = mapping.require(input.field(index).name().strip());
                parts.add(new Part(index, column.encoding()));
                places.add(new Place(target.family(column.family()), MappedColumn.qualifier(column.column())));
            }
        }
    }

    @Override
    public void apply(Batch rows, Emitter out) {
        RowErrors errors = new RowErrors()
                .coded(
                        settings.deletes()
                                ? "HBaseOutput004"
                                : mapping.isOfCells() ? "HBaseOutput003" : "HBaseOutput001");
        byte[][][] bytes = new byte[parts.size()][][];
        Arrays.setAll(bytes, part -> encode(rows, parts.get(part), errors));
        Mutation[] changes = new Mutation[rows.size()];
        for (int row = 0; row < changes.length; row++) {
            try {
                if (!errors.has(row)) {
                    changes[row] = change(bytes, row);
                }
            } catch (LadleException e) {
                errors.add(row, mapping.keyName(), LadleException.describe(e));
            }
        }
        write(changes, out.survivors(rows.size(), errors), errors);
        out.emit(rows, rows, errors);
    }

    /** A row with no value has no bytes. */
    private byte[][] encode(Batch rows, Part part, RowErrors errors) {
        Field field = input.field(part.index());
        ValueType type = part.encoding().type();
        Column column = rows.column(part.index(), errors);
        if (field.type() != type) {
            column = conversions.converter(field, type).convert(column, errors);
        }
        byte[][] bytes = new byte[rows.size()][];
        for (int row = 0; row < bytes.length; row++) {
            Object value = column.value(type, row);
            try {
                if (value != null && !(conversions.emptyIsNull() && value.equals(""))) {
                    bytes[row] = part.encoding().encode(value);
                }
            } catch (LadleException e) {
                errors.add(row, field.name(), LadleException.describe(e));
            }
        }
        return bytes;
    }

    private Mutation change(byte[][][] bytes, int row) {
        byte[] key = required(bytes, 0, row);
        if (key.length == 0 || key.length > HConstants.MAX_ROW_LENGTH) {
            throw new LadleException("The key has " + key.length + " bytes. HBase takes 1 to 32,767.");
        }
        if (settings.deletes()) {
            return new Delete(key);
        }
        Put put = new Put(key).setDurability(settings.skipsLog() ? Durability.SKIP_WAL : Durability.USE_DEFAULT);
        if (mapping.isOfCells()) {
            byte[] family = target.family(Bytes.toString(required(bytes, 1, row)));
            put.addColumn(
                    family, MappedColumn.qualifier(Bytes.toString(required(bytes, 2, row))), required(bytes, 3, row));
            if (bytes.length > 4 && bytes[4][row] != null) {
                put.addColumn(family, Bytes.toBytes(TableMapping.VISIBILITY), bytes[4][row]);
            }
        }
        for (int index = 0; index < places.size(); index++) {
            byte[] value = bytes[index + 1][row];
            if (value != null) {
                put.addColumn(places.get(index).family(), places.get(index).qualifier(), value);
            }
        }
        if (put.isEmpty()) {
            throw new LadleException("The row has no value but its key, which HBase cannot store.");
        }
        return put;
    }

    private byte[] required(byte[][][] bytes, int part, int row) {
        byte[] value = bytes[part][row];
        if (value == null) {
            throw new LadleException("'" + input.field(parts.get(part).index()).name() + "' is null.");
        }
        return value;
    }

    private void write(Mutation[] changes, int[] rows, RowErrors errors) {
        Object[] results = send(IntStream.of(rows).mapToObj(row -> changes[row]).toList());
        for (int index = 0; index < rows.length; index++) {
            // For one bad row the server may refuse all that came with it.
            Object result =
                    results[index] instanceof Throwable ? send(List.of(changes[rows[index]]))[0] : results[index];
            if (result instanceof Throwable refusal) {
                errors.add(rows[index], mapping.keyName(), "HBase refused the row: " + MappedTable.reason(refusal));
                if (!context.hasErrorHop()) {
                    return;
                }
            } else {
                context.counters().output().add(1);
            }
        }
    }

    /** For each change its result, or why the server refused it. What never reached the server fails the step. */
    private Object[] send(List<Mutation> changes) {
        Object[] results = new Object[changes.size()];
        try {
            target.table().batch(changes, results);
        } catch (IOException e) {
            context.checkpoint();
            if (!(e instanceof RetriesExhaustedWithDetailsException details
                    && details.getCauses().stream().allMatch(DoNotRetryIOException.class::isInstance))) {
                throw target.failure(e);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            context.checkpoint();
            throw new LadleException("Writing to HBase was interrupted.", e);
        }
        return results;
    }
}

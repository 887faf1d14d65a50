package dev.ladle.plugins.hbase;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.plugins.hbase.HBaseInput.OutputField;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.filter.PrefixFilter;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** One scan of a table. Filters are applied here, since the server can compare only bytes. */
final class Scanning implements Operator.InOrder {
    private static final int BYTES_PER_BATCH = 8 << 20;

    /** Where a field's bytes are, in a row or in one of its cells. */
    private interface Place {
        byte @Nullable [] in(Result row, Cell cell);
    }

    private record Part(String name, Encoding encoding, Place bytes) {}

    private record Filter(Part part, Predicate<byte[]> test) {}

    private final HBaseInput settings;
    private final MappedTable source;
    private final TableMapping mapping;
    private final StepContext context;
    private final Conversions conversions;
    private final Scan scan = new Scan();
    private final Schema output;
    private final List<Part> parts = new ArrayList<>();
    private final List<Filter> filters = new ArrayList<>();
    private final BatchBuilder rows;
    private long bytesHeld;

    Scanning(HBaseInput settings, MappedTable source, StepContext context) {
        this.settings = settings;
        this.source = source;
        this.context = context;
        mapping = source.mapping();
        conversions = Conversions.of(context.variables());
        output = settings.output(mapping);
        if (settings.fields().isEmpty()) {
            output.names().forEach(name -> parts.add(part(name)));
        } else {
            settings.fields().forEach(field -> parts.add(part(field)));
        }
        rows = new BatchBuilder(output, context.batchSize());
        mapping.families().forEach(family -> scan.addFamily(source.family(family)));
        limitKeys();
        settings.filters().forEach(this::addFilter);
        limitColumns();
        long fetchSize = context.wholeNumber("number of rows per fetch", settings.fetchSize(), 0);
        if (fetchSize > 0) {
            scan.setCaching(Math.clamp(fetchSize, 1, Integer.MAX_VALUE));
        }
    }

    private Part part(OutputField field) {
        if (field.isKey() || field.name().equals(mapping.keyName())) {
            return part(mapping.keyName());
        }
        return (field.family().isBlank() || mapping.isOfCells())
                ? part(field.name())
                : stored(
                        mapping.require(field.name()),
                        field.family().strip(),
                        field.column().strip());
    }

    private Part part(String name) {
        if (name.equals(mapping.keyName())) {
            return new Part(name, mapping.keyType(), (row, _) -> row.getRow());
        }
        MappedColumn column = mapping.require(name);
        if (!mapping.isOfCells()) {
            return stored(column, column.family(), column.column());
        }
        return new Part(
                name,
                column.encoding(),
                switch (name) {
                    case TableMapping.FAMILY -> (_, cell) -> CellUtil.cloneFamily(cell);
                    case TableMapping.COLUMN -> (_, cell) -> CellUtil.cloneQualifier(cell);
                    case TableMapping.VALUE -> (_, cell) -> CellUtil.cloneValue(cell);
                    case TableMapping.TIMESTAMP -> (_, cell) -> Bytes.toBytes(cell.getTimestamp());
                    default -> (_, _) -> null;
                });
    }

    private Part stored(MappedColumn column, String familyName, String columnName) {
        byte[] family = source.family(familyName);
        byte[] qualifier = MappedColumn.qualifier(columnName);
        scan.addColumn(family, qualifier);
        return new Part(column.name(), column.encoding(), (row, _) -> row.getValue(family, qualifier));
    }

    /** As in Kettle, a row is left out for having none of the columns only if some were chosen. */
    private void limitColumns() {
        boolean chosen =
                !settings.fields().isEmpty() && parts.stream().anyMatch(part -> !(part.encoding() instanceof KeyType));
        if (!chosen && !mapping.isOfCells()) {
            scan.getFamilyMap().clear();
        }
    }

    private void limitKeys() {
        byte[] first = key(settings.firstKey());
        byte[] end = key(settings.endKey());
        if (first.length > 0 && end.length > 0 && Bytes.compareTo(first, end) > 0) {
            throw new LadleException("The first key comes after the one at which the scan ends.");
        }
        // The same key twice asks for that row.
        scan.withStartRow(first).withStopRow(end, first.length > 0 && Arrays.equals(first, end));
    }

    private byte[] key(String setting) {
        String text = context.expand(setting);
        KeyType type = mapping.keyType();
        if (!type.hasWidth()) {
            return type == KeyType.BINARY ? Bytes.toBytesBinary(text) : Bytes.toBytes(text);
        }
        String[] valueAndMask = text.split("@", 2);
        int chosen = output.indexOf(mapping.keyName());
        Field field = Field.of(mapping.keyName(), type.type());
        if (valueAndMask.length == 2) {
            field = field.withMask(valueAndMask[1]);
        } else if (chosen >= 0) {
            field = field.withFormat(output.field(chosen).format());
        }
        try {
            Object value = conversions.parse(field, valueAndMask[0].strip());
            return value == null ? new byte[0] : type.encode(value);
        } catch (LadleException e) {
            throw new LadleException("The key '" + text + "': " + e.getMessage(), e);
        }
    }

    private void addFilter(ColumnFilter filter) {
        String name = context.expand(filter.field());
        try {
            Part part = part(name);
            filters.add(new Filter(part, filter.on(part.encoding(), context)));
        } catch (LadleException e) {
            throw new LadleException("The filter on '" + name + "': " + e.getMessage(), e);
        }
        boolean mustHold = !settings.matchesAny() || settings.filters().size() == 1;
        if (mustHold && filter.test() == ColumnFilter.Test.PREFIX && name.equals(mapping.keyName())) {
            scan.setFilter(new PrefixFilter(filter.bytes(context)));
        }
    }

    @Override
    public void run(Input in, Output out) {
        try (ResultScanner scanner = source.table().getScanner(scan)) {
            for (Result row = scanner.next(); row != null; row = scanner.next()) {
                context.checkpoint();
                context.counters().input().add(1);
                Cell[] cells = row.rawCells();
                for (int cell = 0; cell < (mapping.isOfCells() ? cells.length : 1); cell++) {
                    if (passes(row, cells[cell])) {
                        add(row, cells[cell]);
                    }
                    if (rows.size() >= context.batchSize() || bytesHeld >= BYTES_PER_BATCH) {
                        bytesHeld = 0;
                        out.emit(rows.build());
                    }
                }
            }
        } catch (IOException e) {
            context.checkpoint();
            throw source.failure(e);
        }
        out.emit(rows.build());
    }

    private boolean passes(Result row, Cell cell) {
        for (Filter filter : filters) {
            byte[] bytes = filter.part().bytes().in(row, cell);
            try {
                if ((bytes != null && filter.test().test(bytes)) == settings.matchesAny()) {
                    return settings.matchesAny();
                }
            } catch (LadleException e) {
                throw placed(e, row, filter.part());
            }
        }
        return filters.isEmpty() || !settings.matchesAny();
    }

    private void add(Result row, Cell cell) {
        for (int index = 0; index < parts.size(); index++) {
            Part part = parts.get(index);
            byte[] bytes = part.bytes().in(row, cell);
            try {
                rows.column(index).add(bytes == null ? null : value(bytes, part.encoding(), output.field(index)));
            } catch (LadleException e) {
                throw placed(e, row, part);
            }
        }
        rows.endRow();
    }

    private @Nullable Object value(byte[] bytes, Encoding encoding, Field field) {
        bytesHeld += bytes.length;
        Object value = encoding.decode(bytes);
        return field.type() == encoding.type()
                ? value
                : conversions.convert(field.withType(encoding.type()), field.type(), value);
    }

    private LadleException placed(LadleException cause, Result row, Part part) {
        return new LadleException(
                "Table '%s', key %s, field '%s': %s"
                        .formatted(
                                source.table().getName(),
                                RowErrors.quote(Bytes.toStringBinary(row.getRow())),
                                part.name(),
                                cause.getMessage()),
                cause);
    }
}

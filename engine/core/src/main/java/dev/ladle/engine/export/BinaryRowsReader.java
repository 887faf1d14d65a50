package dev.ladle.engine.export;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.text.DeferredParser;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LazyColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link BinaryRowsWriter} and Kettle 5 to 9 write, lazy and indexed fields included. It reads ahead, so
 * the rows must be the last thing in the stream, which it does not close. An IOException names the place of the damage.
 */
public final class BinaryRowsReader {
    private static final int MOST_FIELDS = 100_000;
    private static final int BATCH_BYTES = 8 << 20;

    private final BinaryInput in;
    private final Conversions conversions;
    private final List<BinaryField> fields = new ArrayList<>();
    private final Schema schema;
    private long rowsRead;

    /** Reads the fields. The conversions parse the text of lazy ones. */
    public BinaryRowsReader(InputStream stream, Conversions conversions) throws IOException {
        this.in = new BinaryInput(stream);
        this.conversions = conversions;
        try {
            int count = in.readInt();
            if (count < 0 || count > MOST_FIELDS) {
                throw new IOException("it claims " + count + " fields, and the limit is " + MOST_FIELDS);
            }
            while (fields.size() < count) {
                fields.add(BinaryField.read(in));
            }
        } catch (IOException e) {
            throw new IOException("The list of fields can't be read: " + LadleException.describe(e), e);
        }
        this.schema = Schema.EMPTY.plus(fields.stream().map(BinaryField::field).toList());
    }

    public Schema schema() {
        return schema;
    }

    /** Up to that many more rows, or null after the last one. */
    public @Nullable Batch next(int most) throws IOException {
        ColumnBuilder[] columns = new ColumnBuilder[fields.size()];
        Arrays.setAll(columns, i -> ColumnBuilder.of(storedType(fields.get(i)), Math.min(most, 4096)));
        long end = in.position() + BATCH_BYTES;
        int size = 0;
        try {
            for (; size < most && in.position() < end && !in.atEnd(); size++) {
                readRow(columns);
            }
        } catch (IOException e) {
            throw new IOException("Row " + (rowsRead + size + 1) + " can't be read: " + LadleException.describe(e), e);
        }
        Column[] built = new Column[columns.length];
        Arrays.setAll(built, i -> build(fields.get(i), columns[i]));
        Batch rows = new Batch(schema, size, built).at(rowsRead);
        rowsRead += size;
        return size == 0 ? null : rows;
    }

    private static ValueType storedType(BinaryField stored) {
        return stored.text() == null ? stored.field().type() : ValueType.STRING;
    }

    private void readRow(ColumnBuilder[] columns) throws IOException {
        if (columns.length == 0) {
            in.readFlag();
        }
        for (int i = 0; i < columns.length; i++) {
            BinaryField stored = fields.get(i);
            Column index = stored.index();
            if (in.readFlag()) {
                columns[i].addNull();
            } else if (index == null) {
                in.readValue(storedType(stored), columns[i]);
            } else {
                int position = in.readInt();
                if (position < 0 || position >= index.size()) {
                    throw new IOException("the field '" + stored.field().name() + "' has no value number " + position);
                }
                columns[i].addFrom(index, position);
            }
        }
    }

    private Column build(BinaryField stored, ColumnBuilder values) {
        Field text = stored.text();
        return text == null
                ? values.build()
                : new LazyColumn((TextColumn) values.build(), new DeferredParser(text, conversions.parser(text)));
    }
}

package dev.ladle.engine.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Collects the values of one column, growing as needed. Adding more never changes a column that was built. */
public abstract sealed class ColumnBuilder {
    int size;
    int capacity;
    boolean @Nullable [] nulls;

    private ColumnBuilder(int capacity) {
        this.capacity = capacity;
    }

    public static ColumnBuilder of(ValueType type, int capacity) {
        return switch (type) {
            case INTEGER, DATE, BOOLEAN -> new Longs(capacity);
            case NUMBER -> new Doubles(capacity);
            case STRING -> new Texts(capacity);
            default -> new Boxed(capacity);
        };
    }

    /** Row by row, the value of one column where the test holds, and else of the other. Neither may be lazy. */
    public static Column choose(ValueType type, IntPredicate test, Column then, Column otherwise) {
        ColumnBuilder chosen = of(type, then.size());
        for (int row = 0; row < then.size(); row++) {
            chosen.addFrom(test.test(row) ? then : otherwise, row);
        }
        return chosen.build();
    }

    public final int size() {
        return size;
    }

    /** Adds a value of the Java class that {@link ValueType} names. */
    public final void add(@Nullable Object value) {
        if (value == null) {
            addNull();
        } else {
            addBoxed(value);
        }
    }

    public final void addNull() {
        int row = claim(1);
        if (nulls == null) {
            nulls = new boolean[capacity];
        }
        nulls[row] = true;
    }

    /** Copies one row of a column of the same type, which must not be lazy. */
    public final void addFrom(Column column, int row) {
        if (column.isNull(row)) {
            addNull();
        } else {
            copy(column, row);
        }
    }

    public final void addRange(Column column, int from, int to) {
        for (int row = from; row < to; row++) {
            addFrom(column, row);
        }
    }

    public abstract Column build();

    /** Roughly the heap that the values so far take. */
    public long bytes() {
        return build().bytes();
    }

    abstract void addBoxed(Object value);

    abstract void copy(Column column, int row);

    abstract void resize();

    /** Makes room for more rows and returns the index of the first. */
    final int claim(int count) {
        if (size + count > capacity) {
            capacity = Math.max(Math.max(16, 2 * capacity), size + count);
            nulls = nulls == null ? null : Arrays.copyOf(nulls, capacity);
            resize();
        }
        size += count;
        return size - count;
    }

    public static final class Longs extends ColumnBuilder {
        private long[] values;

        public Longs(int capacity) {
            super(capacity);
            values = new long[capacity];
        }

        public void addLong(long value) {
            int row = claim(1);
            values[row] = value;
        }

        @Override
        void addBoxed(Object value) {
            addLong(
                    switch (value) {
                        case Instant instant -> instant.toEpochMilli();
                        case Boolean flag -> flag ? 1 : 0;
                        default -> (Long) value;
                    });
        }

        @Override
        void copy(Column column, int row) {
            addLong(((LongColumn) column).values()[row]);
        }

        @Override
        void resize() {
            values = Arrays.copyOf(values, capacity);
        }

        @Override
        public LongColumn build() {
            return new LongColumn(values, nulls, size);
        }
    }

    public static final class Doubles extends ColumnBuilder {
        private double[] values;

        public Doubles(int capacity) {
            super(capacity);
            values = new double[capacity];
        }

        public void addDouble(double value) {
            int row = claim(1);
            values[row] = value;
        }

        @Override
        void addBoxed(Object value) {
            addDouble((Double) value);
        }

        @Override
        void copy(Column column, int row) {
            addDouble(((DoubleColumn) column).values()[row]);
        }

        @Override
        void resize() {
            values = Arrays.copyOf(values, capacity);
        }

        @Override
        public DoubleColumn build() {
            return new DoubleColumn(values, nulls, size);
        }
    }

    public static final class Texts extends ColumnBuilder {
        private byte[] data;
        private int used;
        private int rowStart;
        private int[] starts;
        private int[] ends;

        public Texts(int capacity) {
            super(capacity);
            data = new byte[8 * capacity];
            starts = new int[capacity];
            ends = new int[capacity];
        }

        /** Adds a row, of these bytes and the parts before them. */
        public void addBytes(byte[] utf8, int from, int to) {
            addPart(utf8, from, to);
            int row = claim(1);
            starts[row] = rowStart;
            ends[row] = used;
            rowStart = used;
        }

        /** Starts or goes on with a row, which {@link #addBytes} ends. */
        public void addPart(byte[] utf8, int from, int to) {
            int length = to - from;
            if (length > data.length - used) {
                data = Arrays.copyOf(data, Math.max(Math.addExact(used, length), 2 * data.length));
            }
            System.arraycopy(utf8, from, data, used, length);
            used += length;
        }

        public void dropParts() {
            used = rowStart;
        }

        @Override
        void addBoxed(Object value) {
            byte[] utf8 = ((String) value).getBytes(UTF_8);
            addBytes(utf8, 0, utf8.length);
        }

        @Override
        void copy(Column column, int row) {
            TextColumn text = (TextColumn) column;
            addBytes(text.data(), text.starts()[row], text.ends()[row]);
        }

        @Override
        void resize() {
            starts = Arrays.copyOf(starts, capacity);
            ends = Arrays.copyOf(ends, capacity);
        }

        @Override
        public TextColumn build() {
            return new TextColumn(data, starts, ends, nulls, size);
        }
    }

    private static final class Boxed extends ColumnBuilder {
        private @Nullable Object[] values;
        private long bytes;

        Boxed(int capacity) {
            super(capacity);
            values = new Object[capacity];
        }

        @Override
        void addBoxed(Object value) {
            int row = claim(1);
            values[row] = value;
            bytes += ObjectColumn.TYPICAL_OBJECT_BYTES + (value instanceof byte[] binary ? binary.length : 0);
        }

        @Override
        public long bytes() {
            return bytes;
        }

        @Override
        void copy(Column column, int row) {
            add(((ObjectColumn) column).values()[row]);
        }

        @Override
        void resize() {
            values = Arrays.copyOf(values, capacity);
        }

        @Override
        public ObjectColumn build() {
            return new ObjectColumn(values, size);
        }
    }
}

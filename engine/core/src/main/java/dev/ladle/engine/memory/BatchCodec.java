package dev.ladle.engine.memory;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.LazyColumn;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The spill format: a length, then a batch's arrays as they are in memory. Only the instance that wrote a block can read
 * it, since schemas and the parsers of lazy columns stay on the heap and are written as numbers.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here comes from ByteBuffer.allocate.
final class BatchCodec {
    static final ByteOrder ORDER = ByteOrder.nativeOrder();

    private static final byte LONGS = 0;
    private static final byte DOUBLES = 1;
    private static final byte TEXTS = 2;
    private static final byte OBJECTS = 3;
    private static final byte LAZY = 4;

    private final List<Object> onHeap;

    BatchCodec() {
        this(List.of());
    }

    /** To read what another instance wrote, given the likes of its {@link #onHeap()}. */
    BatchCodec(List<Object> onHeap) {
        this.onHeap = new ArrayList<>(onHeap);
    }

    synchronized List<Object> onHeap() {
        return List.copyOf(onHeap);
    }

    ByteBuffer encode(Batch batch) throws IOException {
        int size = batch.size();
        int width = batch.schema().size();
        byte[][] objects = new byte[width][];
        long room = 20;
        for (int i = 0; i < width; i++) {
            room += 16 + 9L * size;
            switch (batch.stored(i)) {
                case TextColumn text -> room += text.totalLength();
                case LazyColumn lazy -> room += lazy.raw().totalLength();
                case ObjectColumn boxed -> {
                    objects[i] = BoxedCodec.encode(boxed);
                    room += objects[i].length;
                }
                default -> {}
            }
        }
        ByteBuffer out = ByteBuffer.allocate(Math.toIntExact(room)).order(ORDER);
        out.putInt(0).putInt(numberOf(batch.schema())).putInt(size).putLong(batch.position());
        for (int i = 0; i < width; i++) {
            switch (batch.stored(i)) {
                case LongColumn longs -> {
                    putNulls(out.put(LONGS), longs.nulls(), size).asLongBuffer().put(longs.values(), 0, size);
                    skip(out, Long.BYTES * size);
                }
                case DoubleColumn doubles -> {
                    putNulls(out.put(DOUBLES), doubles.nulls(), size)
                            .asDoubleBuffer()
                            .put(doubles.values(), 0, size);
                    skip(out, Double.BYTES * size);
                }
                case TextColumn text -> putText(out.put(TEXTS), text);
                case LazyColumn lazy -> putText(out.put(LAZY).putInt(numberOf(lazy.detachedParser())), lazy.raw());
                case ObjectColumn _ ->
                    out.put(OBJECTS).putInt(objects[i].length).put(objects[i]);
            }
        }
        return out.putInt(0, out.position() - Integer.BYTES).flip();
    }

    /** Reads a block that follows its length. Texts go on pointing into it. */
    Batch decode(ByteBuffer in) throws IOException {
        Schema schema = (Schema) numbered(in.getInt());
        int size = in.getInt();
        long position = in.getLong();
        Column[] columns = new Column[schema.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = getColumn(in, size);
        }
        return new Batch(schema, size, columns).at(position);
    }

    private Column getColumn(ByteBuffer in, int size) throws IOException {
        return switch (in.get()) {
            case LONGS -> {
                LongColumn longs = new LongColumn(new long[size], getNulls(in, size), size);
                in.asLongBuffer().get(longs.values());
                skip(in, Long.BYTES * size);
                yield longs;
            }
            case DOUBLES -> {
                DoubleColumn doubles = new DoubleColumn(new double[size], getNulls(in, size), size);
                in.asDoubleBuffer().get(doubles.values());
                skip(in, Double.BYTES * size);
                yield doubles;
            }
            case TEXTS -> getText(in, size);
            case LAZY -> {
                Converter parser = (Converter) numbered(in.getInt());
                yield new LazyColumn(getText(in, size), parser);
            }
            default -> {
                int length = in.getInt();
                yield BoxedCodec.decode(in.array(), skip(in, length), length, size);
            }
        };
    }

    private static void putText(ByteBuffer out, TextColumn text) {
        int size = text.size();
        putNulls(out, text.nulls(), size);
        int[] lengths = new int[size];
        int at = out.position() + Integer.BYTES * size;
        for (int row = 0; row < size; row++) {
            lengths[row] = text.length(row);
            System.arraycopy(text.data(), text.starts()[row], out.array(), at, lengths[row]);
            at += lengths[row];
        }
        out.asIntBuffer().put(lengths);
        out.position(at);
    }

    private static TextColumn getText(ByteBuffer in, int size) {
        boolean[] nulls = getNulls(in, size);
        int[] starts = new int[size];
        int[] ends = new int[size];
        in.asIntBuffer().get(ends);
        int at = in.position() + Integer.BYTES * size;
        for (int row = 0; row < size; row++) {
            starts[row] = at;
            at += ends[row];
            ends[row] = at;
        }
        in.position(at);
        return new TextColumn(in.array(), starts, ends, nulls, size);
    }

    private static ByteBuffer putNulls(ByteBuffer out, boolean @Nullable [] nulls, int size) {
        out.put((byte) (nulls == null ? 0 : 1));
        if (nulls != null) {
            byte[] bytes = out.array();
            int at = skip(out, size);
            for (int row = 0; row < size; row++) {
                bytes[at + row] = (byte) (nulls[row] ? 1 : 0);
            }
        }
        return out;
    }

    private static boolean @Nullable [] getNulls(ByteBuffer in, int size) {
        if (in.get() == 0) {
            return null;
        }
        boolean[] nulls = new boolean[size];
        byte[] bytes = in.array();
        int at = skip(in, size);
        for (int row = 0; row < size; row++) {
            nulls[row] = bytes[at + row] != 0;
        }
        return nulls;
    }

    /** Moves on, and returns where the buffer stood. */
    private static int skip(ByteBuffer buffer, int bytes) {
        int at = buffer.position();
        buffer.position(at + bytes);
        return at;
    }

    private synchronized int numberOf(Object object) {
        int number = onHeap.lastIndexOf(object);
        if (number >= 0) {
            return number;
        }
        onHeap.add(object);
        return onHeap.size() - 1;
    }

    private synchronized Object numbered(int number) {
        return onHeap.get(number);
    }
}

package dev.ladle.engine.memory;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.text.DeferredParser;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LazyColumn;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes and reads {@link PackedBatch}es. Lazy columns stay lazy. Not thread-safe. */
public final class Packer {
    private final Conversions conversions;
    private final Map<List<Object>, byte[]> layouts = new HashMap<>();
    private final Map<ByteBuffer, BatchCodec> codecs = new HashMap<>();

    /** Columns are gathered unparsed only if they have one parser. */
    private final Map<Field, Converter> parsers = new HashMap<>();

    public Packer(Conversions conversions) {
        this.conversions = conversions;
    }

    public PackedBatch pack(Batch rows) {
        try {
            BatchCodec codec = new BatchCodec();
            ByteBuffer block = codec.encode(withParsersThatTravel(rows));
            byte[] bytes = new byte[block.getInt()];
            block.get(bytes);
            return new PackedBatch(layouts.computeIfAbsent(codec.onHeap(), Packer::layoutOf), bytes, rows.size());
        } catch (IOException e) {
            throw failure(e);
        }
    }

    public Batch unpack(PackedBatch packed) {
        try {
            return codecs.computeIfAbsent(ByteBuffer.wrap(packed.layout()), _ -> codecOf(packed.layout()))
                    .decode(ByteBuffer.wrap(packed.block()).order(BatchCodec.ORDER));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static Batch withParsersThatTravel(Batch rows) {
        Batch result = rows;
        for (int i = 0; i < rows.schema().size(); i++) {
            if (rows.stored(i) instanceof LazyColumn lazy && !(lazy.detachedParser() instanceof DeferredParser)) {
                result = result.with(i, rows.column(i));
            }
        }
        return result;
    }

    private static byte[] layoutOf(List<Object> onHeap) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(onHeap.stream()
                    .map(part -> part instanceof DeferredParser parser ? parser.field() : part)
                    .toList());
        } catch (IOException e) {
            throw failure(e);
        }
        return bytes.toByteArray();
    }

    private BatchCodec codecOf(byte[] layout) {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(layout))) {
            return new BatchCodec(((List<?>) in.readObject())
                    .stream()
                            .<Object>map(part -> part instanceof Field field ? parserOf(field) : part)
                            .toList());
        } catch (IOException | ClassNotFoundException e) {
            throw failure(e);
        }
    }

    private Converter parserOf(Field field) {
        return parsers.computeIfAbsent(field, _ -> new DeferredParser(field, conversions.parser(field)));
    }

    private static LadleException failure(Exception cause) {
        return new LadleException("Rows could not pass to another process: " + LadleException.describe(cause), cause);
    }
}

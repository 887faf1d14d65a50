package dev.ladle.steps.statistics;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.TextColumn;
import java.io.ByteArrayOutputStream;

final class Concatenation extends SortedValues.Reading {
    /** For the growing text, its copy and the column. */
    private static final int HEAP_PER_BYTE = 3;

    private final Unspillable held;
    private final byte[] separator;
    private final ByteArrayOutputStream joined = new ByteArrayOutputStream();

    Concatenation(SortedValues texts, String separator, Memory memory) {
        super(texts);
        held = new Unspillable(memory, "The concatenated text", "Make the groups smaller");
        this.separator = separator.getBytes(UTF_8);
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        if (into.size() == 0) {
            held.clear();
        }
        joined.reset();
        while (values.advance(group)) {
            TextColumn text = (TextColumn) values.values();
            held.add((long) HEAP_PER_BYTE * (separator.length + text.length(values.row())));
            if (joined.size() > 0) {
                joined.writeBytes(separator);
            }
            joined.write(text.data(), text.starts()[values.row()], text.length(values.row()));
        }
        ((ColumnBuilder.Texts) into).addBytes(joined.toByteArray(), 0, joined.size());
        return true;
    }

    @Override
    public void close() {
        held.close();
        super.close();
    }
}

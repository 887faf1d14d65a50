package dev.ladle.steps.statistics;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.TextColumn;
import java.io.ByteArrayOutputStream;

final class Concatenation extends SortedValues.Reading {
    private final byte[] separator;
    private final ByteArrayOutputStream joined = new ByteArrayOutputStream();

    Concatenation(SortedValues texts, String separator) {
        super(texts);
        this.separator = separator.getBytes(UTF_8);
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        joined.reset();
        while (values.advance(group)) {
            TextColumn text = (TextColumn) values.values();
            if (joined.size() > 0) {
                joined.writeBytes(separator);
            }
            joined.write(text.data(), text.starts()[values.row()], text.length(values.row()));
        }
        ((ColumnBuilder.Texts) into).addBytes(joined.toByteArray(), 0, joined.size());
        return true;
    }
}

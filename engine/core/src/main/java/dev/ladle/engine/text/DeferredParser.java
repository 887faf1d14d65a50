package dev.ladle.engine.text;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LazyColumn;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;

/** The parser of a lazy column, with the field as it was read. */
public record DeferredParser(Field field, Converter parser) implements Converter {

    @Override
    public Column convert(Column column, RowErrors errors) {
        return parser.convert(column, errors);
    }

    /** Steps later, the result can still name the file and line of a bad value. */
    Converter within(RecordBlock block) {
        return new InBlock(this, block);
    }

    private record InBlock(DeferredParser detached, RecordBlock block) implements LazyColumn.Attached {
        @Override
        public Column convert(Column column, RowErrors errors) {
            RowErrors found = new RowErrors();
            Column parsed = detached.convert(column, found);
            for (RowError error : found.all()) {
                String place = block.placeOfByte(((TextColumn) column).starts()[error.row()]);
                errors.add(error.row(), error.field(), error.message() + " (read from " + place + ")");
            }
            return parsed;
        }
    }
}

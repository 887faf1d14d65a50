package dev.ladle.engine.text;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;

/** The parser of a lazy column. Steps later, it can still name the file and line of a bad value. */
record DeferredParser(Field field, Converter parser, Origins origins) implements Converter {

    @Override
    public Column convert(Column column, RowErrors errors) {
        RowErrors found = new RowErrors();
        Column parsed = parser.convert(column, found);
        for (RowError error : found.all()) {
            String origin = origins.placeOf((TextColumn) column, error.row())
                    .map(place -> " (read from " + place + ")")
                    .orElse("");
            errors.add(error.row(), error.field(), error.message() + origin);
        }
        return parsed;
    }
}

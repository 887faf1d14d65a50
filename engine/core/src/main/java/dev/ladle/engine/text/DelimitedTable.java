package dev.ladle.engine.text;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import java.io.Serializable;

/**
 * How the records of one delimited file hold a step's fields.
 *
 * @param cells how many a record has at least, unless it is cut short
 * @param doubtsNumbers the file may come from a country with another decimal symbol, so {@code 1.234} cannot be read
 */
public record DelimitedTable(Dialect dialect, FieldColumns columns, int cells, boolean doubtsNumbers)
        implements Serializable {

    /** As a step's settings describe it. */
    public static DelimitedTable asSet(Dialect dialect, int fields) {
        return new DelimitedTable(dialect, FieldColumns.byPosition(fields), fields, false);
    }

    public RecordSplitter splitter() {
        FieldSplitter splitter = new FieldSplitter(dialect);
        return new RecordSplitter() {
            @Override
            public TextColumn[] split(TextColumn records, int count) {
                return splitter.split(records, columns);
            }

            @Override
            public void screen(TextColumn text, Field field, RowErrors errors) {
                if (doubtsNumbers && field.type().isNumeric()) {
                    DecimalSymbols.rejectDoubtful(text, field, dialect, errors);
                }
            }
        };
    }
}

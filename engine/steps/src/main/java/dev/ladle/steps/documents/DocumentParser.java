package dev.ladle.steps.documents;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import java.io.IOException;
import java.io.InputStream;

/** Finds the rows of one document. An IOException says what is wrong with it, but not where it is from. */
@FunctionalInterface
public interface DocumentParser {
    void parse(InputStream content, DocumentRows rows) throws IOException;

    /** For content that is UTF-8 whatever encoding it declares. */
    default void parseUtf8(InputStream content, DocumentRows rows) throws IOException {
        parse(content, rows);
    }

    /** For a large file, whose records the parser may have other cores read. */
    default void parseShared(SharedDocument content, DocumentRows rows) throws IOException {
        parse(content, rows);
    }

    /** Whether rejected rows have the step's output fields, filled up to the one that failed. */
    default boolean rejectsOutputRows() {
        return false;
    }

    /** Lets the parser choose what an error hop is told of values that cannot be converted. */
    default RowErrors newErrors() {
        return new RowErrors();
    }

    /** Turns the texts that are found into a field's values. */
    default Converter converter(Conversions conversions, Field field) {
        return conversions.textInput(field, "", "", field.format().trim());
    }
}

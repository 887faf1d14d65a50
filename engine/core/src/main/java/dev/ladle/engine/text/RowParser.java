package dev.ladle.engine.text;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LazyColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.nio.charset.Charset;
import java.util.List;

/** Turns a block of records into rows of typed fields. Safe to use from several threads. */
public final class RowParser {
    private final RecordSplitter splitter;
    private final Charset charset;
    private final Schema schema;
    private final Conversions conversions;
    private final List<DeferredParser> parsers;
    private final boolean lazy;

    /** @param lazy leave values other than Strings unparsed until a step reads them */
    public RowParser(RecordSplitter splitter, Charset charset, Schema schema, Conversions conversions, boolean lazy) {
        this.splitter = splitter;
        this.charset = charset;
        this.schema = schema;
        this.conversions = conversions;
        this.lazy = lazy;
        this.parsers = schema.fields().stream()
                .map(field -> new DeferredParser(field, conversions.parser(field)))
                .toList();
    }

    /** The names in the first record of a block. */
    public static List<String> header(RecordBlock block, Dialect dialect, Charset charset) {
        if (!block.isValidUtf8()) {
            throw new LadleException(block.place(0) + ": the header " + Encodings.notValid(charset));
        }
        return new FieldSplitter(dialect)
                .fieldsOf(block.records(), 0).stream().map(String::strip).toList();
    }

    /** A bad value comes out null and is added to {@code errors}, which from then on names rows by file and line. */
    public Batch parse(RecordBlock block, RowErrors errors) {
        errors.placedBy(block::place);
        TextColumn[] texts = texts(block, errors);
        Column[] columns = new Column[texts.length];
        for (int i = 0; i < columns.length; i++) {
            Field field = schema.field(i);

            boolean isString = field.type() == ValueType.STRING;
            TextColumn text = isString && !conversions.emptyIsNull() ? texts[i] : emptyAsNull(texts[i]);
            if (isString) {
                columns[i] = conversions.trim(text, field.format().trim());
            } else if (lazy) {
                boolean liesInBlock = text.data() == block.records().data();
                columns[i] = new LazyColumn(text, liesInBlock ? parsers.get(i).within(block) : parsers.get(i));
            } else {
                columns[i] = parsers.get(i).convert(text, errors);
            }
        }
        return new Batch(schema, block.size(), columns);
    }

    /** The fields before they are parsed. Text that is not valid in the encoding comes out empty, with an error. */
    public TextColumn[] texts(RecordBlock block, RowErrors errors) {
        boolean valid = splitter.keepsCharactersWhole() && block.isValidUtf8();
        TextColumn[] texts = splitter.split(block.records(), schema.size());
        for (int i = 0; i < texts.length; i++) {
            if (!valid) {
                rejectInvalidText(texts[i], schema.field(i), errors);
            }
            splitter.screen(texts[i], schema.field(i), errors);
        }
        return texts;
    }

    private void rejectInvalidText(TextColumn text, Field field, RowErrors errors) {
        for (int row = 0; row < text.size(); row++) {
            if (!Utf8.isValid(text.data(), text.starts()[row], text.ends()[row])) {
                errors.add(row, field.name(), RowErrors.quote(text.string(row)) + " " + Encodings.notValid(charset));
                text.ends()[row] = text.starts()[row];
            }
        }
    }

    private static TextColumn emptyAsNull(TextColumn text) {
        int[] starts = text.starts();
        int[] ends = text.ends();
        if (!hasEmpty(starts, ends)) {
            return text;
        }
        boolean[] nulls = new boolean[starts.length];
        for (int row = 0; row < nulls.length; row++) {
            nulls[row] = starts[row] == ends[row];
        }
        return new TextColumn(text.data(), starts, ends, nulls, text.size());
    }

    private static boolean hasEmpty(int[] starts, int[] ends) {
        int signs = 0;
        for (int row = 0; row < starts.length; row++) {
            signs |= ends[row] - starts[row] - 1;
        }
        return signs < 0;
    }
}

package dev.ladle.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.text.DelimitedTable;
import dev.ladle.engine.text.FixedSplitter;
import dev.ladle.engine.text.FixedSplitter.Span;
import dev.ladle.engine.text.RecordBlock;
import dev.ladle.engine.text.RecordSplitter;
import dev.ladle.engine.text.RowParser;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.input.TextFileInput.TextField;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Turns the records of a Text file input into its fields, and its error fields. Safe to use from several threads. */
final class TextConversion {
    private final TextFileInput settings;
    private final Schema columns;
    private final Schema withErrorFields;
    private final RowParser parser;
    private final List<Converter> converters = new ArrayList<>();

    /** @param makesNulls whether an empty text, and the very text of Null if, are null even in a String */
    TextConversion(TextFileInput settings, DelimitedTable table, Environment environment, boolean makesNulls) {
        this.settings = settings;
        columns = settings.columns();
        withErrorFields = columns.plus(
                settings.errors().ignored() ? settings.errorFields().ofRow(environment.variables()) : List.of());
        Conversions conversions = Conversions.of(environment.variables());
        Charset charset = settings.content().charset(environment);
        parser = new RowParser(splitter(settings, table, charset), charset, columns, conversions, false);
        for (int i = 0; i < columns.size(); i++) {
            TextField field = settings.fields().get(i);
            Converter rules = conversions.textInput(
                    columns.field(i),
                    field.nullIf(),
                    field.ifNull(),
                    field.definition().trim());
            byte[] marker = field.nullIf().getBytes(UTF_8);
            boolean needsNulls = makesNulls && columns.field(i).type() == ValueType.STRING && conversions.emptyIsNull();
            converters.add(
                    needsNulls ? (text, errors) -> rules.convert(withNulls((TextColumn) text, marker), errors) : rules);
        }
    }

    /** A bad value comes out null, and the first of each row is added to {@code errors}. */
    Batch convert(RecordBlock block, RowErrors errors) {
        errors.placedBy(block::place);
        Map<Integer, List<RowError>> byRow = new HashMap<>();
        RowErrors invalid = new RowErrors();
        TextColumn[] texts = parser.texts(block, invalid);
        collect(invalid, errors, byRow);
        List<Column> values = new ArrayList<>();
        for (int i = 0; i < texts.length; i++) {
            RowErrors own = new RowErrors();
            values.add(converters.get(i).convert(texts[i], own));
            collect(own, errors, byRow);
        }
        if (settings.errors().ignored()) {
            values.addAll(errorColumns(byRow, block.size()));
        }
        return new Batch(withErrorFields, block.size(), values.toArray(Column[]::new));
    }

    private static void collect(RowErrors found, RowErrors firsts, Map<Integer, List<RowError>> byRow) {
        for (RowError error : found.all()) {
            firsts.add(error.row(), error.field(), error.message());
            byRow.computeIfAbsent(error.row(), _ -> new ArrayList<>()).add(error);
        }
    }

    private List<Column> errorColumns(Map<Integer, List<RowError>> byRow, int size) {
        TextFileInput.ErrorFields wanted = settings.errorFields();
        List<Column> added = new ArrayList<>();
        if (!wanted.count().isEmpty()) {
            long[] counts = new long[size];
            byRow.forEach((row, errors) -> counts[row] = errors.size());
            added.add(LongColumn.of(counts));
        }
        if (!wanted.names().isEmpty()) {
            added.add(joined(byRow, size, RowError::field, "\t"));
        }
        if (!wanted.text().isEmpty()) {
            added.add(joined(byRow, size, RowError::describe, "\n"));
        }
        return added;
    }

    private static Column joined(
            Map<Integer, List<RowError>> byRow, int size, Function<RowError, String> part, String separator) {
        String[] texts = new String[size];
        Arrays.fill(texts, "");
        byRow.forEach((row, errors) ->
                texts[row] = String.join(separator, errors.stream().map(part).toList()));
        return TextColumn.of(texts);
    }

    private static TextColumn withNulls(TextColumn text, byte[] marker) {
        int[] starts = text.starts();
        int[] ends = text.ends();
        boolean[] nulls = new boolean[text.size()];
        boolean hasNulls = false;
        for (int row = 0; row < nulls.length; row++) {
            if (ends[row] - starts[row] == marker.length
                    && Arrays.equals(text.data(), starts[row], ends[row], marker, 0, marker.length)) {
                ends[row] = starts[row];
            }
            nulls[row] = starts[row] == ends[row];
            hasNulls |= nulls[row];
        }
        return hasNulls ? new TextColumn(text.data(), starts, ends, nulls, nulls.length) : text;
    }

    private static RecordSplitter splitter(TextFileInput settings, DelimitedTable table, Charset charset) {
        TextContent content = settings.content();
        if (content.type() == TextContent.FileType.DELIMITED) {
            return table.splitter();
        }
        List<Span> spans = new ArrayList<>();
        for (TextField field : settings.fields()) {
            Field declared = field.definition().toField();
            if (field.position() < 0 || declared.length() < 0) {
                throw new LadleException("The field '" + declared.name()
                        + "' needs a position and a length, since the file has fixed widths.");
            }
            spans.add(new Span(field.position(), declared.length()));
        }
        boolean countsBytes =
                content.unit() == TextContent.Unit.BYTES && !content.encoding().isEmpty();
        return countsBytes ? FixedSplitter.ofEncodedBytes(spans, charset) : new FixedSplitter(spans, false);
    }
}

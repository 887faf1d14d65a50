package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.memory.Unspillable;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.json.JsonText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A running {@link JsonOutput}. A block is held in memory only if it goes into a field. */
final class JsonWriting implements Operator.InOrder {
    /** For the growing text, its copy and its bytes. */
    private static final int HEAP_PER_CHARACTER = 5;

    private final JsonOutput settings;
    private final StepContext context;
    private final long rowsInBlock;
    private final String opening;
    private final boolean toField;
    private final @Nullable JsonFiles files;
    private final StringBuilder json = new StringBuilder();
    private final List<Member> members = new ArrayList<>();
    private final Unspillable held;
    private long rows;

    /** @param start what is written before the value */
    private record Member(String start, int column, Converter converter, ValueType type) {}

    JsonWriting(JsonOutput settings, StepContext context) throws IOException {
        this.settings = settings;
        this.context = context;
        held = new Unspillable(context.memory(), "A block of JSON", "Put fewer rows in a block, write only to a file");
        rowsInBlock = context.wholeNumber("number of rows in a block", settings.rowsInBlock(), 0);
        opening = "{" + JsonText.of(context.expand(settings.arrayName())) + ":[";
        toField = settings.destination() != JsonOutput.Destination.FILE;
        files = settings.destination() == JsonOutput.Destination.FIELD ? null : new JsonFiles(settings, context);
    }

    @Override
    public void run(Input in, Output out) throws IOException {
        Schema input = in.schema();
        Schema output = settings.output(input, context.variables());
        for (Batch batch : in) {
            if (members.isEmpty()) {
                bind(input);
            }
            out.emit(write(batch, output));
        }
        if (rows > 0) {
            String block = endBlock();
            if (toField) {
                Column[] nulls = new Column[input.size()];
                Arrays.setAll(nulls, i -> Column.repeat(input.field(i).type(), null, 1));
                out.emit(new Batch(input, 1, nulls).plus(output, TextColumn.of(block)));
            }
        }
        if (files != null) {
            files.commit();
        }
    }

    private void bind(Schema input) {
        // Kettle's members come out in the order of a HashMap, and users' checks compare the text.
        Map<String, String> fieldsByName = new HashMap<>();
        List<Map.Entry<String, String>> listed = new ArrayList<>();
        for (JsonOutput.Member member : settings.members()) {
            String name = member.name().isEmpty() ? member.field() : context.expand(member.name());
            listed.add(Map.entry(name, member.field()));
            if (fieldsByName.put(name, member.field()) != null && !settings.objectPerValue()) {
                throw new LadleException("Two fields have the JSON name '" + name + "', so one would be lost.");
            }
        }
        for (Map.Entry<String, String> member : settings.objectPerValue() ? listed : fieldsByName.entrySet()) {
            int column = input.require(member.getValue());
            Field field = input.field(column);
            boolean isText = !field.type().isNumeric() && field.type() != ValueType.BOOLEAN;
            String separator = members.isEmpty() ? "" : settings.objectPerValue() ? "},{" : ",";
            members.add(new Member(
                    separator + JsonText.of(member.getKey()) + ":",
                    column,
                    isText ? Conversions.of(context.variables()).formatter(field) : (values, _) -> values,
                    isText ? ValueType.STRING : field.type()));
        }
    }

    /** Gives the rows that go on. */
    private Batch write(Batch batch, Schema output) throws IOException {
        RowErrors errors = new RowErrors();
        List<Column> columns = members.stream()
                .map(member -> member.converter().convert(batch.column(member.column(), errors), errors))
                .toList();
        errors.throwFirst(batch);
        ColumnBuilder blocks = ColumnBuilder.of(ValueType.STRING, 0);
        int[] lastRows = new int[batch.size()];
        for (int row = 0; row < batch.size(); row++) {
            appendRow(columns, row);
            if (rows == rowsInBlock) {
                lastRows[blocks.size()] = row;
                blocks.add(endBlock());
            }
        }
        context.counters().output().add(batch.size());
        if (toField) {
            return batch.take(lastRows, blocks.size()).plus(output, blocks.build());
        }
        if (rows > 0) {
            drain();
        }
        return batch;
    }

    private void appendRow(List<Column> columns, int row) {
        int start = json.length();
        json.append(rows++ == 0 ? opening : ",").append('{');
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            JsonText.append(json.append(member.start()), columns.get(i).value(member.type(), row));
        }
        json.append('}');
        if (toField) {
            held.add((long) HEAP_PER_CHARACTER * (json.length() - start));
        }
    }

    private String endBlock() throws IOException {
        json.append("]}");
        rows = 0;
        String block = drain();
        if (files != null) {
            files.endFile();
        }
        return block;
    }

    private String drain() throws IOException {
        String text = json.toString();
        json.setLength(0);
        held.clear();
        if (files != null) {
            files.write(text);
        }
        return text;
    }
}

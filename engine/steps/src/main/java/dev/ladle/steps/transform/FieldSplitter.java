package dev.ladle.steps.transform;

import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Splitting;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

@Step(
        id = "FieldSplitter",
        title = "Split fields",
        folder = Folder.TRANSFORM,
        help = "Splits a String field at a delimiter into fields that take its place.")
public record FieldSplitter(
        @Setting(tag = "splitfield", label = "Field to split", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "delimiter", label = "Delimiter", kind = Kind.VARIABLE_TEXT, initial = ",")
        String delimiter,

        @Setting(tag = "enclosure", label = "Enclosure", kind = Kind.VARIABLE_TEXT)
        String enclosure,

        @Setting(tag = "fields/field", label = "New fields") List<Part> fields)
        implements StepSettings {

    public record Part(
            @Setting(tag = "", label = "Field") ParsedField parsed,

            @Setting(
                    tag = "id",
                    label = "ID",
                    help = "If the first field has one, each takes the part that starts with its ID.")
            String id,

            @Setting(tag = "idrem", label = "Remove ID") boolean removeId) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main());
    }

    private Schema output(Schema input) {
        if (fields.isEmpty()) {
            return input;
        }
        int index = input.require(field);
        List<Field> others = new ArrayList<>(input.fields());
        others.remove(index);
        Schema named = new Schema(others)
                .plus(fields.stream().map(part -> part.parsed().toField()).toList());
        return named.select(inPlace(index, others.size()));
    }

    /** Moves the new fields from the end to where the split one stood. */
    private int[] inPlace(int index, int others) {
        return IntStream.concat(
                        IntStream.concat(IntStream.range(0, index), IntStream.range(others, others + fields.size())),
                        IntStream.range(index, others))
                .toArray();
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        if (fields.isEmpty()) {
            return Operator.passThrough();
        }
        Functions functions = Functions.of(context.variables());
        List<Converter> parsers = fields.stream()
                .map(part -> part.parsed().parser(functions.conversions()))
                .toList();
        boolean byId = !fields.getFirst().id().isEmpty();
        String quote = context.expand(enclosure);
        boolean bare = !quote.isEmpty() && context.variables().isOn("KETTLE_SPLIT_FIELDS_REMOVE_ENCLOSURE");
        AtomicBoolean warned = new AtomicBoolean(byId);
        return Operator.mapping(input -> {
            Expression text = new FieldChanges(input, "", false).text(field, functions);
            int index = input.require(field);
            Schema output = output(input);
            return (rows, errors) -> {
                TextColumn texts = (TextColumn) text.evaluate(rows, errors);
                Splitting enclosed = Splitting.at(texts, context.expand(delimiter), quote);
                Splitting split = bare ? enclosed.without(quote) : enclosed;
                warnOfLeftovers(split, texts, warned, context);
                Column[] columns = new Column[output.size()];
                Arrays.setAll(columns, i -> {
                    int part = i - index;
                    if (part < 0 || part >= fields.size()) {
                        return rows.stored(part < 0 ? i : i - fields.size() + 1);
                    }
                    Part wanted = fields.get(part);
                    return parsers.get(part)
                            .convert(
                                    byId ? split.partStartingWith(wanted.id(), wanted.removeId()) : split.part(part),
                                    errors);
                });
                return new Batch(output, rows.size(), columns);
            };
        });
    }

    /** Files use this step to take just the first parts, so leftovers are no error; but they do not vanish unsaid. */
    private void warnOfLeftovers(Splitting split, TextColumn texts, AtomicBoolean warned, StepContext context) {
        for (int row = 0; row < texts.size() && !warned.get(); row++) {
            if (split.count(row) > fields.size() && warned.compareAndSet(false, true)) {
                context.log()
                        .minimal("Warning: " + RowErrors.quote(texts.string(row)) + " in '" + field + "' has "
                                + split.count(row) + " parts, but there are only " + fields.size()
                                + " fields. The rest are dropped, here and in other such rows.");
            }
        }
    }
}

package dev.ladle.steps.statistics;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

@Step(
        id = "SampleRows",
        title = "Sample rows",
        folder = Folder.STATISTICS,
        help = "Keeps the rows with the given numbers, counted from 1.")
public record SampleRows(
        @Setting(
                tag = "linesrange",
                label = "Rows to keep",
                kind = Kind.VARIABLE_TEXT,
                initial = "1",
                required = true,
                help = "Numbers and ranges, such as 1,5,10..20.")
        String ranges,

        @Setting(
                tag = "linenumfield",
                label = "Row number field",
                kind = Kind.NEW_FIELD,
                help = "If named, a new field with the row's number.")
        String numberField)
        implements PassesValues {

    private static final Pattern RANGE = Pattern.compile("\\s*(\\d{1,18})\\s*(?:\\.\\.\\s*(\\d{1,18})\\s*)?");

    private record Range(long first, long last) {}

    @Override
    public Schema output(StepInputs inputs) {
        return numbered(inputs.main(), inputs.variables().expand(numberField));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        List<Range> kept = parse(context.expand(ranges));
        String name = context.expand(numberField);
        return Operator.inOrder((in, out) -> {
            Schema output = numbered(in.schema(), name);
            for (Batch rows : in) {
                int[] picked = pick(kept, rows.position(), rows.size());
                Batch sample = rows.take(picked);
                long[] numbers = Arrays.stream(picked)
                        .mapToLong(row -> rows.position() + row + 1)
                        .toArray();
                out.emit(name.isEmpty() ? sample : sample.plus(output, LongColumn.of(numbers)));
            }
        });
    }

    private static Schema numbered(Schema input, String name) {
        return name.isEmpty()
                ? input
                : input.plus(Field.of(name, ValueType.INTEGER).withSize(10, 0).withMask("####0;-####0"));
    }

    private static int[] pick(List<Range> kept, long rowsBefore, int size) {
        BitSet picked = new BitSet(size);
        for (Range range : kept) {
            picked.set(
                    Math.clamp(range.first() - 1 - rowsBefore, 0, size),
                    Math.clamp(range.last() - rowsBefore, 0, size));
        }
        return picked.stream().toArray();
    }

    private static List<Range> parse(String text) {
        List<Range> ranges = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher range = RANGE.matcher(part);
            if (range.matches()) {
                long first = Long.parseLong(range.group(1));
                long last = range.group(2) == null ? first : Long.parseLong(range.group(2));
                if (first > last) {
                    throw new LadleException("The range '" + part.strip() + "' ends before it starts.");
                }
                ranges.add(new Range(first, last));
            } else if (!part.isBlank()) {
                throw new LadleException("'" + part.strip() + "' is neither a row number nor a range such as 10..20.");
            }
        }
        return ranges;
    }
}

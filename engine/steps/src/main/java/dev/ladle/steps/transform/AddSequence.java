package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.database.Database;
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
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.function.IntFunction;

@Step(
        id = "Sequence",
        title = "Add sequence",
        folder = Folder.TRANSFORM,
        help = "Numbers the rows, from a counter or a database sequence.")
public record AddSequence(
        @Setting(tag = "valuename", label = "Name of value", kind = Kind.NEW_FIELD, initial = "id", required = true)
        String field,

        @Setting(tag = "use_database", label = "Use a database sequence")
        boolean fromDatabase,

        @Setting(
                tag = "connection",
                label = "Connection",
                kind = Kind.CONNECTION,
                appliesIf = "fromDatabase",
                required = true)
        String connection,

        @Setting(tag = "schema", label = "Schema name", kind = Kind.VARIABLE_TEXT, appliesIf = "fromDatabase")
        String schema,

        @Setting(
                tag = "seqname",
                label = "Sequence name",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "fromDatabase",
                required = true)
        String sequence,

        @Setting(tag = "use_counter", label = "", initial = "Y")
        boolean fromCounter,

        @Setting(
                tag = "counter_name",
                label = "Counter name",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "!fromDatabase",
                help =
                        "Steps with the same counter name share their numbers. If it is empty, the name of the value is used.")
        String counter,

        @Setting(
                tag = "start_at",
                label = "Start at value",
                kind = Kind.VARIABLE_TEXT,
                initial = "1",
                appliesIf = "!fromDatabase")
        String start,

        @Setting(
                tag = "increment_by",
                label = "Increment by",
                kind = Kind.VARIABLE_TEXT,
                initial = "1",
                appliesIf = "!fromDatabase")
        String increment,

        @Setting(
                tag = "max_value",
                label = "Maximum value",
                kind = Kind.VARIABLE_TEXT,
                initial = "999999999",
                appliesIf = "!fromDatabase",
                help = "Past it, the counter starts again. When counting down it is the lowest value.")
        String maximum)
        implements PassesValues {

    /** Kettle stores the one choice twice, and fails unless the two agree. */
    public AddSequence {
        fromCounter = !fromDatabase;
    }

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), inputs.variables());
    }

    private Schema output(Schema input, Variables variables) {
        return input.plus(Conversions.of(variables).newField(field, ValueType.INTEGER));
    }

    @Override
    public Traits traits() {
        return fromDatabase ? Traits.IN_ORDER.reaching(Traits.Reach.QUERIES) : Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        IntFunction<long[]> numbers = fromDatabase ? databaseSequence(context) : sharedCounter(context)::next;
        return Operator.inOrder((in, out) -> {
            Schema output = output(in.schema(), context.variables());
            for (Batch rows : in) {
                out.emit(rows.plus(output, LongColumn.of(numbers.apply(rows.size()))));
            }
        });
    }

    private IntFunction<long[]> databaseSequence(StepContext context) {
        if (context.isPreview()) {
            context.log().basic("A preview leaves the database's sequence as it is, and counts from 1.");
            return new Counter(new Range(1, 1, Long.MAX_VALUE))::next;
        }
        Database database = Database.of(context, connection);
        String name = database.names().table(context.expand(schema), context.expand(sequence));
        return count -> database.nextValues(name, count);
    }

    private Counter sharedCounter(StepContext context) {
        Range range = new Range(
                number("start", start, context),
                number("increment", increment, context),
                number("maximum", maximum, context));
        String name = context.expand(counter).isEmpty() ? field : context.expand(counter);
        Counter shared = context.shared(List.of(Counter.class, name), Counter.class, () -> new Counter(range));
        if (!shared.range.equals(range)) {
            throw new LadleException("Another step uses the counter '" + name
                    + "' with a different start, increment or maximum. Give each its own counter name.");
        }
        return shared;
    }

    private static long number(String what, String setting, StepContext context) {
        String text = context.expand(setting).strip();
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new LadleException("The counter's " + what + " '" + text + "' is not an Integer.", e);
        }
    }

    private record Range(long start, long increment, long maximum) {
        /** A maximum that lies behind the start is never reached. */
        boolean wraps() {
            return increment > 0 ? maximum > start : increment < 0 && maximum < start;
        }
    }

    private static final class Counter {
        private final Range range;
        private long next;
        private boolean exhausted;

        Counter(Range range) {
            this.range = range;
            this.next = range.start();
        }

        synchronized long[] next(int count) {
            long[] values = new long[count];
            for (int i = 0; i < count; i++) {
                if (exhausted) {
                    throw new LadleException("The counter has passed the range of an Integer.");
                }
                values[i] = next;
                advance();
            }
            return values;
        }

        private void advance() {
            long after = next + range.increment();
            boolean rising = range.increment() > 0;
            boolean overflows = rising ? after < next : after > next;
            if (range.wraps() && (overflows || (rising ? after > range.maximum() : after < range.maximum()))) {
                next = range.start();
            } else {
                next = after;
                exhausted = overflows;
            }
        }
    }
}

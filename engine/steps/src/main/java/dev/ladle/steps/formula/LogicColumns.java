package dev.ladle.steps.formula;

import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;

/** The column-wise forms of IF, AND and their like. A row takes the states of only the arguments that it needs. */
final class LogicColumns {
    private LogicColumns() {}

    static Values choose(Values condition, Values first, Values second) {
        ValueType type = first.type() == ValueType.NONE ? second.type() : first.type();
        Values then = first.expecting(type);
        Values otherwise = second.expecting(type);
        long[] holds = condition.longs();
        byte[] states = new byte[condition.size()];
        for (int row = 0; row < states.length; row++) {
            byte own = condition.states()[row];
            states[row] = own != 0 ? own : (holds[row] != 0 ? then : otherwise).states()[row];
        }
        if (type == ValueType.STRING) {
            return new Values(
                    type,
                    ColumnBuilder.choose(type, row -> holds[row] != 0, then.column(), otherwise.column()),
                    states);
        }
        return new Values(
                type,
                LongColumn.of(choose(holds, then.longs(), otherwise.longs(), states.length)),
                choose(holds, then.denominators(), otherwise.denominators(), then.denominators().length),
                states);
    }

    /** The second counts only in rows where the first is {@code undecided}: 1 for AND, and 0 for OR. */
    static Values join(Values first, Values second, long undecided) {
        long[] answers = Arrays.copyOf(first.longs(), first.size());
        long[] next = second.longs();
        byte[] states = first.states().clone();
        for (int row = 0; row < states.length; row++) {
            boolean open = states[row] == 0 && answers[row] == undecided;
            answers[row] = open ? next[row] : answers[row];
            states[row] = open ? second.states()[row] : states[row];
        }
        return new Values(ValueType.BOOLEAN, LongColumn.of(answers), states);
    }

    static Values isNotAvailable(Values given) {
        long[] answers = new long[given.size()];
        Arrays.setAll(answers, row -> (given.states()[row] & Values.NOT_AVAILABLE) == 0 ? 0 : 1);
        return new Values(ValueType.BOOLEAN, LongColumn.of(answers), given.without((byte)
                (Values.NOT_AVAILABLE | Values.ROUNDED)));
    }

    private static long[] choose(long[] holds, long[] then, long[] otherwise, int size) {
        long[] chosen = new long[size];
        for (int row = 0; row < size; row++) {
            chosen[row] = holds[row] != 0 ? then[row] : otherwise[row];
        }
        return chosen;
    }
}

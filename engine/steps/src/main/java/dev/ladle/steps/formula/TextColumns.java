package dev.ladle.steps.formula;

import dev.ladle.engine.function.Relation;
import dev.ladle.engine.function.TextParts;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;

/** The column-wise forms of {@link TextFormulas}. Arguments are texts, or whole numbers for places and counts. */
final class TextColumns {
    private TextColumns() {}

    static Values compare(Values a, Values b, Relation relation) {
        boolean ordered = relation != Relation.EQUAL && relation != Relation.NOT_EQUAL;
        byte[] states = ordered ? withoutPairs(a).statesWith(withoutPairs(b)) : a.statesWith(b);
        TextColumn left = a.text();
        TextColumn right = b.text();
        long[] answers = new long[states.length];
        for (int row = 0; row < answers.length; row++) {
            answers[row] = relation.count(Integer.signum(Arrays.compareUnsigned(
                    left.data(),
                    left.starts()[row],
                    left.ends()[row],
                    right.data(),
                    right.starts()[row],
                    right.ends()[row])));
        }
        return new Values(ValueType.BOOLEAN, LongColumn.of(answers), states);
    }

    static Values left(Values text, Values count) {
        return Values.computed(
                TextParts.left(text.expression(), count.expression()),
                withoutPairs(text).statesWith(atLeast(0, count)));
    }

    static Values from(Values text, Values place) {
        return Values.computed(
                TextParts.from(text.expression(), place.expression()), text.statesWith(atLeast(1, place)));
    }

    static Values right(Values text, Values count) {
        long[] counts = count.longs();
        long[] places = new long[count.size()];
        Arrays.setAll(places, row -> -counts[row]);
        Values fromTheEnd = new Values(ValueType.INTEGER, LongColumn.of(places), count.states());
        return Values.computed(
                TextParts.from(text.expression(), fromTheEnd.expression()),
                withoutPairs(text).statesWith(atLeast(1, count)));
    }

    /** Declines a text with white space to shorten within, or with other kinds of it at its ends. */
    static Values trim(Values given) {
        TextColumn text = given.text();
        byte[] data = text.data();
        int[] starts = new int[text.size()];
        int[] ends = new int[text.size()];
        for (int row = 0; row < starts.length; row++) {
            int from = text.starts()[row];
            int to = text.ends()[row];
            while (from < to && data[from] == ' ') {
                from++;
            }
            while (from < to && data[to - 1] == ' ') {
                to--;
            }
            starts[row] = from;
            ends[row] = to;
        }
        return new Values(ValueType.STRING, new TextColumn(data, starts, ends, null, starts.length), given.states())
                .declining(row -> starts[row] < ends[row] && !isTidy(data, starts[row], ends[row]));
    }

    private static boolean isTidy(byte[] data, int from, int to) {
        for (int at = from; at < to; at++) {
            if (data[at] == ' ' ? data[at + 1] == ' ' : data[at] >= 0 && data[at] < ' ') {
                return false;
            }
        }
        return data[from] > 0 && data[to - 1] > 0;
    }

    /** Declines texts with a character that Java counts as two, since the engine's functions count it as one. */
    static Values withoutPairs(Values given) {
        TextColumn text = given.text();
        return given.declining(row -> {
            for (int at = text.starts()[row]; at < text.ends()[row]; at++) {
                if ((text.data()[at] & 0xF0) == 0xF0) {
                    return true;
                }
            }
            return false;
        });
    }

    private static Values atLeast(int least, Values count) {
        long[] counts = count.longs();
        return count.declining(row -> counts[row] < least || counts[row] > Integer.MAX_VALUE);
    }
}

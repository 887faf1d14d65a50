package dev.ladle.engine.condition;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConditionsTest {
    private static final Schema FIELDS = Schema.of(Field.of("i", ValueType.INTEGER), Field.of("s", ValueType.STRING));

    private final Random random = new Random(5);

    @Test
    void columnsGiveTheAnswersAndErrorsOfSingleRows() {
        int size = 40;
        long[] integers = random.longs(size, 0, 5).toArray();
        String[] texts =
                random.ints(size, 0, 6).mapToObj(n -> n == 5 ? "x" : "" + n).toArray(String[]::new);
        Batch rows = new Batch(FIELDS, size, LongColumn.of(integers), TextColumn.of(texts));
        for (int round = 0; round < 300; round++) {
            Condition condition = anyCondition(3);
            RowErrors errors = new RowErrors();
            Selection selected = Conditions.bind(condition, FIELDS, Functions.of(Variables.NONE))
                    .select(rows, errors);
            for (int row = 0; row < size; row++) {
                assertThat(errors.has(row) ? "error" : "" + selected.contains(row))
                        .as(condition.describe())
                        .isEqualTo(outcome(condition, integers[row], texts[row]));
            }
        }
    }

    @Test
    void theDescriptionShowsTheOrderOfEvaluation() {
        Condition condition = Condition.group(List.of(
                Condition.of("a", Check.EQUAL, Constant.of(ValueType.STRING, "x")),
                Condition.ofFields("b", Check.LESS, "a").withJunction(Junction.OR),
                Condition.of("c", Check.IS_NULL).withNegated(true).withJunction(Junction.AND)));
        assertThat(condition.describe()).isEqualTo("(a = 'x' OR b < a) AND NOT (c IS NULL)");
        assertThat(condition.fields()).containsExactly("a", "b", "c");
    }

    private Condition anyCondition(int depth) {
        Condition condition = switch (random.nextInt(depth == 0 ? 2 : 5)) {
            case 0 -> Condition.of("i", Check.GREATER, Constant.of(ValueType.INTEGER, "" + random.nextInt(5)));
            case 1 -> Condition.ofFields("i", Check.GREATER, "s");
            default ->
                Condition.group(Stream.generate(() -> anyCondition(depth - 1))
                        .limit(random.nextInt(1, 4))
                        .toList());
        };
        return condition
                .withNegated(random.nextBoolean())
                .withJunction(List.of(Junction.values()).get(random.nextInt(6)));
    }

    private static String outcome(Condition condition, long integer, String text) {
        try {
            return "" + holds(condition, integer, text);
        } catch (NumberFormatException e) {
            return "error";
        }
    }

    private static boolean holds(Condition condition, long integer, String text) {
        if (!condition.isGroup()) {
            return condition.negated()
                    != (integer
                            > Long.parseLong(
                                    condition.usesRightField()
                                            ? text
                                            : condition.constant().text()));
        }
        boolean result = holds(condition.parts().getFirst(), integer, text);
        for (Condition part : condition.parts().subList(1, condition.parts().size())) {
            result = switch (part.junction()) {
                case NONE, AND -> result && holds(part, integer, text);
                case AND_NOT -> result && !holds(part, integer, text);
                case OR -> result || holds(part, integer, text);
                case OR_NOT -> result || !holds(part, integer, text);
                case XOR -> result ^ holds(part, integer, text);
            };
        }
        return condition.negated() != result;
    }
}

package dev.ladle.engine.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Ordering;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeyOrderTest {
    private static final Conversions CONVERSIONS = Conversions.of(Variables.NONE);
    private static final String[] LETTERS = {"a", "A", "b", " ", "\0", "é", "É", "\uE000", "\uFFFD", "😀", "abcdefg"};
    private static final double[] NUMBERS = {0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE};

    private final Random random = new Random(7);

    @Test
    void textsCompareAsJavaStringsDo() {
        ValueOrder exact = ValueOrder.of(Field.of("s", ValueType.STRING), CONVERSIONS);
        ValueOrder folded =
                ValueOrder.of(Field.of("s", ValueType.STRING).withOrdering(new Ordering(false, true, -1)), CONVERSIONS);
        for (int i = 0; i < 20_000; i++) {
            String a = text();
            String b = text();
            TextColumn both = TextColumn.of(a, b);
            assertThat(Integer.signum(exact.compare(both, 0, both, 1))).isEqualTo(Integer.signum(a.compareTo(b)));
            assertThat(folded.compare(both, 0, both, 1) == 0).isEqualTo(a.equalsIgnoreCase(b));
        }
    }

    @Test
    void keysOfEveryTypeOrderAsTheirValues() {
        List<ValueType> types = Stream.of(ValueType.values())
                .filter(type -> type != ValueType.NONE && type != ValueType.SERIALIZABLE)
                .toList();
        Conversions emptyDiffers = Conversions.of(Variables.NONE.with("KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL", "Y"));
        for (int round = 0; round < 300; round++) {
            Conversions conversions = round % 2 == 0 ? CONVERSIONS : emptyDiffers;
            Schema schema =
                    Schema.of(field(types.get(round % types.size())), field(types.get(random.nextInt(types.size()))));
            BatchBuilder builder = new BatchBuilder(schema, 0);
            while (builder.size() < 30) {
                builder.addRow(schema.fields().stream().map(this::value).toList());
            }
            Batch rows = builder.build();
            Keys keys = KeyEncoder.of(schema, new int[] {0, 1}, conversions).encode(rows);
            ValueOrder first = ValueOrder.of(schema.field(0), conversions);
            ValueOrder second = ValueOrder.of(schema.field(1), conversions);
            for (int a = 0; a < rows.size(); a++) {
                for (int b = 0; b < a; b++) {
                    int order = first.compare(rows.column(0), a, rows.column(0), b);
                    order = order != 0 ? order : second.compare(rows.column(1), a, rows.column(1), b);
                    assertThat(Integer.signum(keys.compare(a, keys, b)))
                            .as("%s against %s", rows.row(a), rows.row(b))
                            .isEqualTo(Integer.signum(order));
                }
            }
        }
    }

    private Field field(ValueType type) {
        return Field.of("key", type).withOrdering(new Ordering(random.nextBoolean(), random.nextBoolean(), -1));
    }

    private Object value(Field field) {
        long number = random.nextLong() >> random.nextInt(64);
        if (random.nextInt(6) == 0) {
            return null;
        }
        return switch (field.type()) {
            case INTEGER -> Long.valueOf(number);
            case NUMBER ->
                Double.valueOf(random.nextBoolean() ? number / 8.0 : NUMBERS[random.nextInt(NUMBERS.length)]);
            case BIG_NUMBER -> BigDecimal.valueOf(random.nextInt(-120, 120), random.nextInt(-2, 3));
            case DATE -> Instant.ofEpochMilli(number);
            case TIMESTAMP -> Instant.ofEpochSecond(random.nextInt(-2, 2), random.nextInt(300));
            case BOOLEAN -> random.nextBoolean();
            case BINARY -> BigInteger.valueOf(number).toByteArray();
            case INTERNET_ADDRESS ->
                InetAddress.ofLiteral(random.nextBoolean() ? random.nextInt(256) + ".0.0.1" : "1::2");
            default -> text();
        };
    }

    private String text() {
        return random.ints(random.nextInt(4), 0, LETTERS.length)
                .mapToObj(letter -> LETTERS[letter])
                .collect(Collectors.joining());
    }
}

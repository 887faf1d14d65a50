package dev.ladle.engine.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Whichever path a value takes, the result is that of {@link DecimalFormat}, unless that takes decimals for a group. */
class NumberMasksTest {
    private static final Conversions CONVERSIONS =
            Conversions.of(Variables.NONE).in(Locale.US);
    private static final int VALUES = Integer.getInteger("ladle.samples", 1000);
    private static final List<String> PLAIN_MASKS = List.of(
            "#",
            "0",
            "#.#",
            "#.##",
            "0.0",
            "0.00",
            "0.000",
            "#.00",
            "#.0#",
            "0.#####",
            "#.",
            "0000.00",
            "#,##0.###",
            "#,###,###.#",
            "#,#000,000.00",
            "#,####",
            " #",
            "#;-#",
            "#;#",
            "####0;-####0",
            "####0.0#########;-####0.0#########",
            "######0.0###################;-######0.0###################",
            " 000000000;-000000000",
            " 00000.",
            "$#,##0.00;($#,##0.00)",
            "+0.0;-0.0",
            "0.00 €",
            "0.00;0.00-",
            "0.000000000000000000000");
    private static final List<String> RARER_MASKS = List.of(
            "0%",
            "#####.###%",
            "0.0‰",
            "¤#,##0.00",
            "#,##0.00 ¤¤",
            "##.##'%'",
            "'No. '0",
            ".00",
            ".##",
            "0' EUR'",
            "0'EUR'",
            "0.0 CR;0.0 DR",
            "-0;0",
            "0'.'",
            "+0x;+-0");
    private static final List<String> SYMBOLS = List.of(".,", ",.", ",,", ",\u00a0", ".'", "·_");

    private final Random random = new Random(1);

    @Test
    void commonMasksAreCompiled() {
        assertThat(PLAIN_MASKS).allMatch(mask -> PlainNumberMask.compile(mask, '.', ',') != null);
        assertThat(List.of("0.0E0", "0%", "¤0", "0'x'", ".00", "0#", "0.#0", "#,", "0;0;0"))
                .allMatch(mask -> PlainNumberMask.compile(mask, '.', ',') == null);
        assertThat(RARER_MASKS).allMatch(mask -> new NumberMask(mask, Format.NONE, Locale.US).plain() != null);
    }

    @Test
    void integersAreWrittenAsByTheJdk() {
        fields(ValueType.INTEGER)
                .forEach(field -> verifyFormat(field, () -> switch (random.nextInt(20)) {
                    case 0 -> Long.MIN_VALUE + random.nextInt(2);
                    case 1 -> Long.MAX_VALUE;
                    case 2, 3 -> (long) Math.pow(10, random.nextInt(19)) - random.nextInt(2);
                    default -> anyLong();
                }));
    }

    @Test
    void numbersAreWrittenAsByTheJdk() {
        fields(ValueType.NUMBER)
                .forEach(field -> verifyFormat(field, () -> switch (random.nextInt(8)) {
                    case 0 -> Double.longBitsToDouble(random.nextLong() & ~(1L << 52));
                    case 1 -> Math.scalb((double) anyLong(), -random.nextInt(14));
                    case 2 -> random.nextBoolean() ? Math.nextUp(tie()) : random.nextDouble() * 1e6;
                    case 3, 4 -> tie();
                    case 5 -> random.nextInt(100_000) / 100.0 * random.nextInt(2000) / 1000;
                    default -> anyDecimal().doubleValue() * (random.nextBoolean() ? 1 : -1);
                }));
    }

    @Test
    void bigNumbersAreWrittenAsByTheJdk() {
        fields(ValueType.BIG_NUMBER).forEach(field -> verifyFormat(field, this::anyDecimal));
    }

    @Test
    void textIsReadAsByTheJdk() {
        Stream.of(ValueType.INTEGER, ValueType.NUMBER, ValueType.BIG_NUMBER)
                .flatMap(NumberMasksTest::fields)
                .forEach(this::verifyParse);
    }

    private static void verifyFormat(Field field, Supplier<Object> values) {
        ColumnBuilder builder = ColumnBuilder.of(field.type(), VALUES);
        for (int row = 0; row < VALUES; row++) {
            builder.add(row % 50 == 7 ? null : values.get());
        }
        Column column = builder.build();
        Column text = CONVERSIONS.formatter(field).convert(column, new RowErrors());
        DecimalFormat jdk = jdk(field);
        for (int row = 0; row < VALUES; row++) {
            Object value = column.value(field.type(), row);
            assertThat(text.value(ValueType.STRING, row))
                    .as("%s as %s", value, field)
                    .isEqualTo(value == null ? null : jdk.format(value));
        }
    }

    private void verifyParse(Field field) {
        DecimalFormat jdk = jdk(field);
        jdk.setParseBigDecimal(field.type() != ValueType.NUMBER);
        String[] texts = new String[VALUES / 4];
        Arrays.setAll(texts, row -> Typos.maybe(jdk.format(anyDecimal()), "0019.,,- +x'", random));
        RowErrors errors = new RowErrors();
        Column parsed = CONVERSIONS.parser(field).convert(TextColumn.of(texts), errors);
        for (int row = 0; row < texts.length; row++) {
            Object expected = expected(field.type(), jdk, texts[row]);
            assertThat(parsed.value(field.type(), row))
                    .as("'%s' as %s", texts[row], field)
                    .isEqualTo(expected);
            assertThat(errors.has(row)).isEqualTo(expected == null && !texts[row].isEmpty());
        }
    }

    private static @Nullable Object expected(ValueType type, DecimalFormat jdk, String text) {
        ParsePosition position = new ParsePosition(0);
        Number number = jdk.parse(text, position);
        if (number == null || position.getIndex() < text.length()) {
            return type == ValueType.BIG_NUMBER && text.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)")
                    ? new BigDecimal(text)
                    : null;
        }
        char grouping = jdk.getDecimalFormatSymbols().getGroupingSeparator();
        String fullGroup = "(?!(\\d{3}|\\d{" + jdk.getGroupingSize() + "})(?!\\d))";
        if (grouping != jdk.getDecimalFormatSymbols().getDecimalSeparator()
                && text.matches("\\D*\\d+[" + grouping + "&&[.,]]" + fullGroup + "\\d+\\D*")) {
            return null;
        }
        if (type == ValueType.INTEGER) {
            return ((BigDecimal) number).toBigInteger().bitLength() < Long.SIZE ? number.longValue() : null;
        }
        return type == ValueType.NUMBER ? Double.valueOf(number.doubleValue()) : (Object) number;
    }

    private static Stream<Field> fields(ValueType type) {
        return Stream.concat(PLAIN_MASKS.stream(), RARER_MASKS.stream())
                .flatMap(mask -> SYMBOLS.stream()
                        .map(symbols -> Field.of("n", type)
                                .withFormat(Format.NONE
                                        .withMask(mask)
                                        .withSymbols(symbols.substring(0, 1), symbols.substring(1), ""))));
    }

    private static DecimalFormat jdk(Field field) {
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.US);
        symbols.setDecimalSeparator(field.format().decimal().charAt(0));
        symbols.setGroupingSeparator(field.format().grouping().charAt(0));
        symbols.setMonetaryDecimalSeparator(symbols.getDecimalSeparator());
        symbols.setMonetaryGroupingSeparator(symbols.getGroupingSeparator());
        return new DecimalFormat(field.format().mask(), symbols);
    }

    private long anyLong() {
        return random.nextLong() >> random.nextInt(64);
    }

    private BigDecimal anyDecimal() {
        return BigDecimal.valueOf(anyLong(), random.nextInt(-2, random.nextBoolean() ? 5 : 24));
    }

    private double tie() {
        return BigDecimal.valueOf(anyLong() / 10 * 10 + 5, random.nextInt(1, random.nextBoolean() ? 5 : 12))
                .doubleValue();
    }
}

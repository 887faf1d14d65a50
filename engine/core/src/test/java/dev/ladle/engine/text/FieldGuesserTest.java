package dev.ladle.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FieldGuesserTest {
    private final Conversions conversions = Conversions.of(Variables.NONE);

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            1|-20|0                       > INTEGER
            12423.25|7.50                 > NUMBER
            1|2.5                         > NUMBER
            1,234.50|7.00                 > NUMBER
            1.234,50|-0,25                > NUMBER
            1,5|12,25                     > NUMBER
            1,234,567|12                  > INTEGER
            $1,234.50|-$7.75              > NUMBER
            $5|$-12                       > INTEGER
            1.234,50 €|-7,75 €            > NUMBER
            1.234 €                       > STRING
            $5|5 €                        > STRING
            1,234.50|(7.75)               > NUMBER
            (1)|(2)                       > STRING
            12.50|7.75-                   > NUMBER
            12.50|7.75-|-1.00             > STRING
            12.50|−7.75                   > NUMBER
            1\u00A0234,50|22,25           > NUMBER
            123 456 789                   > STRING
            1’234.50|22.25                > NUMBER
            12345678901234567890          > BIG_NUMBER
            0.1234567890123456789         > BIG_NUMBER
            007|12                        > STRING
            +4912345                      > STRING
            1,234                         > STRING
            1E5                           > STRING
            Y|N                           > BOOLEAN
            true|false                    > BOOLEAN
            Y|maybe                       > STRING
            2024-02-29                    > DATE
            31 Jan 2024|01 Feb 2024       > DATE
            Jan 31, 2024 10:00            > DATE
            2023-02-29                    > STRING
            31/01/2024|01/02/2024         > DATE
            01/02/2024                    > STRING
            2024-01-31|2024-01-31 10:00   > STRING
            2024-01-31T10:11:12           > DATE
            2024-01-31 10:11:12.123456    > TIMESTAMP
            """)
    void aGuessWritesItsSamplesAsTheyWere(String samples, ValueType type) {
        String[] values = samples.split("\\|", -1);
        Field field = guess(values);
        assertThat(field.type()).isEqualTo(type);
        assertThat(values)
                .allSatisfy(value -> assertThat(readAndWrite(field, value)).isEqualTo(value));
    }

    @ParameterizedTest
    @ValueSource(strings = {"(1,234.50)", "1234.50-", "−1234.50", "-$1,234.50", "-1.234,50 €", "-1\u202F234,50"})
    void anAmountIsReadAsItIsMeant(String amount) {
        assertThat(conversions.parse(guess(amount), amount)).isEqualTo(-1234.5);
    }

    @Test
    void noDigitIsLost() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            String[] values = Stream.generate(() -> new BigDecimal(
                                    new BigInteger(1 + random.nextInt(70), random),
                                    random.nextBoolean() ? 0 : random.nextInt(22))
                            .toPlainString())
                    .limit(2)
                    .toArray(String[]::new);
            Field field = guess(values);
            for (String value : values) {
                assertThat(new BigDecimal(readAndWrite(field, value))).isEqualByComparingTo(value);
            }
        }
    }

    @Test
    void decimalsBeyondThoseOfTheSampleAreKept() {
        assertThat(readAndWrite(guess("1.5"), "1.23456")).isEqualTo("1.23456");
    }

    @Test
    void paddedNumbersAreTrimmed() {
        assertThat(readAndWrite(guess(" 12 ", ""), " 12 ")).isEqualTo("12");
    }

    private static Field guess(String... values) {
        FieldGuesser guesser = new FieldGuesser();
        for (String value : values) {
            guesser.add(value, 1);
        }
        return guesser.field("x");
    }

    private String readAndWrite(Field field, String text) {
        return conversions.format(field, conversions.parse(field, text));
    }
}

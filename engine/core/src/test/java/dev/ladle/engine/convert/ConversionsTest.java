package dev.ladle.engine.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ConversionsTest {
    private static final Field INTEGER = Field.of("f", ValueType.INTEGER);
    private static final Field NUMBER = Field.of("f", ValueType.NUMBER);
    private static final Field BIG_NUMBER = Field.of("f", ValueType.BIG_NUMBER);
    private static final Field STRING = Field.of("f", ValueType.STRING);
    private static final Field DATE = Field.of("f", ValueType.DATE).withFormat(Format.NONE.withZone("UTC"));
    private static final Field TIMESTAMP = DATE.withType(ValueType.TIMESTAMP);
    private static final Instant MOMENT = Instant.parse("2025-09-03T15:01:19.899750Z");

    private final Conversions conversions = Conversions.of(Variables.NONE).in(Locale.US);

    @Test
    void aLengthBuildsTheMask() {
        assertThat(conversions.format(INTEGER.withSize(9, 0), 42L)).isEqualTo(" 000000042");
        assertThat(conversions.format(NUMBER.withSize(7, 2), -3.0)).isEqualTo("-00003.00");
        assertThat(conversions.format(NUMBER.withSize(5, 0), 42.0)).isEqualTo(" 00042.");
        assertThat(conversions.format(NUMBER.withSize(5, -1), 3.14159)).isEqualTo(" 00003.14");
        assertThat(conversions.format(NUMBER.withSize(1, 3), 3.14159)).isEqualTo(" 3.142");
        assertThat(conversions.format(NUMBER, 5.0)).isEqualTo("5.0");
    }

    @Test
    void textWithNoMaskMayBeGroupedAnywhere() {
        assertThat(conversions.parse(INTEGER.withSize(9, 0), "1,2,3.9")).isEqualTo(123L);
        assertThat(conversions.parse(INTEGER, "1E3")).isEqualTo(1000L);
        assertThatThrownBy(() -> conversions.parse(INTEGER.withMask("#"), "1,234"))
                .hasMessage("field 'f': '1,234' is not an Integer in the format '#'");
    }

    @Test
    void valuesBeyondTheirTypeAreErrors() {
        assertThat(conversions.parse(INTEGER, "-9223372036854775808.5")).isEqualTo(Long.MIN_VALUE);
        assertThatThrownBy(() -> conversions.parse(INTEGER, "9223372036854775808"))
                .hasMessageContaining("64 bits");
        assertThatThrownBy(() -> conversions.parse(INTEGER, "1E999999999")).hasMessageContaining("64 bits");
        assertThatThrownBy(() -> conversions.parse(NUMBER, "1E400")).hasMessageContaining("too large");
        assertThatThrownBy(() -> conversions.parse(BIG_NUMBER, "1E999999999")).hasMessageContaining("100000 digits");
        assertThatThrownBy(() -> conversions.parse(BIG_NUMBER, "9".repeat(200_000)))
                .hasMessageContaining("100000 digits");
        assertThatThrownBy(() -> conversions.convert(NUMBER, ValueType.INTEGER, 1e30))
                .hasMessageContaining("64 bits");
        assertThatThrownBy(() -> conversions.convert(NUMBER, ValueType.INTEGER, Double.NaN))
                .hasMessageContaining("NaN");
        assertThatThrownBy(() ->
                        conversions.convert(BIG_NUMBER, ValueType.INTEGER, new BigDecimal("18446744073709551617")))
                .hasMessageContaining("64 bits");
    }

    @Test
    void numbersRoundAndBigNumbersTruncate() {
        assertThat(conversions.convert(NUMBER, ValueType.INTEGER, -2.5)).isEqualTo(-2L);
        assertThat(conversions.convert(NUMBER, ValueType.INTEGER, 2.5)).isEqualTo(3L);
        assertThat(conversions.convert(NUMBER, ValueType.BOOLEAN, 0.5)).isEqualTo(false);
        assertThat(conversions.convert(NUMBER, ValueType.BIG_NUMBER, 0.1)).isEqualTo(new BigDecimal("0.1"));
        assertThat(conversions.convert(BIG_NUMBER, ValueType.INTEGER, new BigDecimal("2.9")))
                .isEqualTo(2L);
    }

    @Test
    void textAfterADateIsAnErrorUnlessItAddsNothing() {
        Field day = DATE.withMask("yyyy-MM-dd");
        assertThat(conversions.parse(day, "2020-1-5 00:00:00.0")).isEqualTo(Instant.parse("2020-01-05T00:00:00Z"));
        assertThatThrownBy(() -> conversions.parse(day, "2020-01-05xyz")).hasMessageContaining("'xyz' left over");
        assertThatThrownBy(() -> conversions.parse(day, "2020-01-05 00:30")).hasMessageContaining("' 00:30' left over");
    }

    @Test
    void timestampsAreReadInSqlFormOrByMask() {
        assertThat(conversions.parse(TIMESTAMP, "2025-09-03 15:01:19.89975")).isEqualTo(MOMENT);
        assertThat(conversions.parse(TIMESTAMP, "2025-9-3 15:1:19.89975")).isEqualTo(MOMENT);
        assertThat(conversions.parse(TIMESTAMP, "2025/09/03 15:01:19.899750000"))
                .isEqualTo(MOMENT);
        assertThat(conversions.parse(
                        TIMESTAMP.withMask("yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX"), "2025-09-03T17:01:19.89975+02:00"))
                .isEqualTo(MOMENT);
        assertThat(conversions.format(TIMESTAMP.withMask("MMM ss.SSSS"), MOMENT))
                .isEqualTo("Sep 19.8997");
        assertThatThrownBy(() -> conversions.parse(TIMESTAMP, "2025-02-30 00:00:00"))
                .hasMessageContaining("is not a Timestamp");
    }

    @Test
    void timestampsAndNumbersUseOneUnitBothWays() {
        BigDecimal millis = new BigDecimal("1756911679899.75");
        assertThat(conversions.convert(TIMESTAMP, ValueType.INTEGER, MOMENT)).isEqualTo(1756911679899L);
        assertThat(conversions.convert(TIMESTAMP, ValueType.BIG_NUMBER, MOMENT)).isEqualTo(millis);
        assertThat(conversions.convert(BIG_NUMBER, ValueType.TIMESTAMP, millis)).isEqualTo(MOMENT);

        Conversions nanos = with("KETTLE_TIMESTAMP_NUMBER_CONVERSION_MODE", "NANOSECONDS");
        assertThat(nanos.convert(TIMESTAMP, ValueType.INTEGER, MOMENT)).isEqualTo(1756911679899750000L);
        assertThat(nanos.convert(INTEGER, ValueType.TIMESTAMP, 1756911679899750000L))
                .isEqualTo(MOMENT);
        assertThatThrownBy(() -> conversions.convert(INTEGER, ValueType.TIMESTAMP, 1756911679899750000L))
                .hasMessageContaining("NANOSECONDS");
    }

    @Test
    void localesHaveTheSymbolsOfJava8() {
        Field named = DATE.withMask("EEE d MMM h a");
        assertThat(conversions.in(Locale.UK).format(named, MOMENT)).isEqualTo("Wed 3 Sep 3 PM");
        assertThat(conversions.in(Locale.GERMANY).format(named, MOMENT)).isEqualTo("Mi 3 Sep 3 PM");
        assertThat(conversions.format(named.withFormat(named.format().withLocale("pt_BR")), MOMENT))
                .isEqualTo("Qua 3 set 3 PM");
        assertThat(conversions.in(Locale.FRANCE).format(NUMBER.withMask("#,##0.0"), 1234.5))
                .isEqualTo("1\u00a0234,5");
        assertThat(conversions.in(Locale.of("sv", "SE")).format(NUMBER.withMask("0%"), -1.0))
                .isEqualTo("-100%");
        assertThat(conversions.in(Locale.of("ar", "EG")).format(DATE.withMask("hh"), MOMENT))
                .isEqualTo("03");
    }

    @Test
    void aZoneNamedInOneTextDoesNotAffectTheNext() {
        Column parsed = conversions
                .parser(DATE.withMask("yyyy-MM-dd HH z"))
                .convert(TextColumn.of("2020-01-01 00 PST", "2020-01-01 00 UTC"), new RowErrors());
        assertThat(parsed.value(ValueType.DATE, 1)).isEqualTo(Instant.parse("2020-01-01T00:00:00Z"));
    }

    @Test
    void badMasksAndZonesAreNamed() {
        assertThatThrownBy(() -> conversions.format(NUMBER.withMask("0.0.0"), 1.0))
                .hasMessageContaining("the format '0.0.0' is not valid");
        assertThatThrownBy(() -> conversions.parse(DATE.withMask("qq"), "1"))
                .hasMessageContaining("the format 'qq' is not valid");
        assertThatThrownBy(() -> conversions.format(DATE.withFormat(Format.NONE.withZone("Europe/Atlantis")), MOMENT))
                .hasMessageContaining("Europe/Atlantis");
    }

    @Test
    void switchesChangeDefaultsAndLeniency() {
        assertThat(with("KETTLE_DEFAULT_NUMBER_FORMAT", "0.00").format(NUMBER, 5.0))
                .isEqualTo("5.00");
        assertThat(with("KETTLE_LENIENT_STRING_TO_NUMBER_CONVERSION", "Y").parse(INTEGER, "12abc"))
                .isEqualTo(12L);
    }

    @Test
    void textInputsApplyTheDefaultAndThenTheNullMarker() {
        TextColumn text = TextColumn.of(null, "", " \t", "n/a  ", "n", " x ");
        assertThat(strings(conversions.textInput(STRING, "", ""), text))
                .containsExactly(null, "", "", "n/a  ", "n", " x ");
        assertThat(strings(conversions.textInput(STRING, "N/A", "", Trim.BOTH), text))
                .containsExactly(null, "", "\t", "", "n", "x");
        assertThat(strings(conversions.textInput(STRING, "N/A", "?"), text))
                .containsExactly("?", "?", " \t", "?", "n", " x ");
        assertThat(strings(with("KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL", "Y").textInput(STRING, "", ""), text))
                .doesNotContainNull();
    }

    @Test
    void trimmingAgreesWithStrip() {
        Random random = new Random(3);
        String characters = " \t\n\u001f\u0000\u00a0\u2003\u3000\u2007aé€";
        for (int i = 0; i < 5000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(5), 0, characters.length()).forEach(at -> text.append(characters.charAt(at)));
            assertThat(conversions
                            .trim(TextColumn.of(text.toString()), Trim.BOTH)
                            .string(0))
                    .isEqualTo(text.toString().strip());
        }
    }

    @Test
    void addressesAreLiteralsAndNumbers() {
        Field address = Field.of("f", ValueType.INTERNET_ADDRESS);
        assertThat(conversions.convert(address, ValueType.INTEGER, conversions.parse(address, "192.0.2.1")))
                .isEqualTo(3221225985L);
        assertThat(conversions.format(address, conversions.convert(INTEGER, address.type(), 3221225985L)))
                .isEqualTo("192.0.2.1");
        assertThatThrownBy(() -> conversions.parse(address, "no address")).hasMessageContaining("IPv4");
    }

    private static Conversions with(String name, String value) {
        return Conversions.of(Variables.NONE.with(name, value)).in(Locale.US);
    }

    private static List<@Nullable Object> strings(Converter converter, TextColumn text) {
        Column converted = converter.convert(text, new RowErrors());
        return IntStream.range(0, text.size())
                .mapToObj(row -> converted.value(ValueType.STRING, row))
                .toList();
    }
}

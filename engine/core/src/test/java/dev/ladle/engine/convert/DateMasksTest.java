package dev.ladle.engine.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whichever path a value takes, the result is that of {@link SimpleDateFormat} and {@link GregorianCalendar}. */
@SuppressWarnings("JavaUtilDate")
class DateMasksTest {
    private static final Conversions CONVERSIONS =
            Conversions.of(Variables.NONE).in(Locale.US);
    private static final int VALUES = Integer.getInteger("ladle.samples", 1000) / 2;
    private static final List<String> NUMERIC_MASKS = List.of(
            "yyyy-MM-dd",
            "yyyyMMdd",
            "dd/MM/yyyy",
            "M/d/yyyy H:mm",
            "dd-MM-yy",
            "yyMMdd",
            "yyyy",
            "HH:mm:ss",
            "MM/dd",
            "yyyyMMddHHmmssSSS",
            "yyyy-MM-dd HH:mm:ss",
            "yyyy/MM/dd HH:mm:ss.SSS",
            "yyyy-MM-dd'T'HH:mm:ss",
            "yyyyMMdd HH:mm",
            "d.M.yy");
    private static final List<String> WORDED_MASKS = List.of(
            "dd-MMM-yy",
            "ddMMMyyyy",
            "MMM yyyy",
            "EEEE, MMMM d, y",
            "M/d/yyyy h:m:s a",
            "yyMMddhhmma",
            "dd/MMM/yyyy:HH:mm:ss Z",
            "EEE, d MMM yyyy HH:mm:ss Z",
            "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
            "yyyy-MM-dd'T'HH:mm:ss.SSSSX",
            "yyyyMMddHHmmssXX",
            "yyyy-MM-dd HH:mm:ss.S",
            "yyyy年M月d日 hh:mm");
    private static final List<String> WRITTEN_MASKS = List.of("EEE MMM dd HH:mm:ss zzz y", "yyyy DDD u k K a zzzz");
    private static final List<String> MASKS =
            Stream.concat(NUMERIC_MASKS.stream(), WORDED_MASKS.stream()).toList();
    private static final List<String> ZONES = List.of(
            "UTC",
            "Europe/Berlin",
            "America/Sao_Paulo",
            "Australia/Lord_Howe",
            "Pacific/Apia",
            "Africa/Monrovia",
            "Asia/Kolkata",
            "GMT-08:00");

    private final Random random = new Random(2);

    @Test
    void numericMasksAreCompiled() {
        assertThat(NUMERIC_MASKS).allMatch(mask -> DateLayout.compile(mask, false) != null);
        assertThat(List.of("MMM yyyy", "hh:mm", "yyyy-mm-dd HH:mm", "yyyyMd", "yyyy'", "yyyy01", "ss.SSSSSS"))
                .allMatch(mask -> DateLayout.compile(mask, false) == null);
    }

    @Test
    void datesAreWrittenAsByTheJdk() {
        fields(
                        ValueType.DATE,
                        Stream.concat(MASKS.stream(), WRITTEN_MASKS.stream()).toList())
                .forEach(field -> {
                    SimpleDateFormat jdk = jdk(field);
                    long[] dates = instants(field.format().zone());
                    TextColumn text =
                            (TextColumn) CONVERSIONS.formatter(field).convert(LongColumn.of(dates), new RowErrors());
                    for (int row = 0; row < dates.length; row++) {
                        assertThat(text.string(row)).as("%s", field).isEqualTo(jdk.format(new Date(dates[row])));
                    }
                });
    }

    @Test
    void datesAreReadAsByTheJdk() {
        fields(ValueType.DATE, MASKS).forEach(field -> {
            SimpleDateFormat jdk = jdk(field);
            // Written in another zone, so that some of the times are ones that the clocks skip.
            SimpleDateFormat writer =
                    jdk(field.withFormat(field.format().withZone(random.nextBoolean() ? "UTC" : "America/St_Johns")));
            String[] texts = Arrays.stream(instants(field.format().zone()))
                    .mapToObj(millis -> Typos.maybe(writer.format(new Date(millis)), "0123469 -/x+:EJe", random))
                    .toArray(String[]::new);
            Column parsed = CONVERSIONS.parser(field).convert(TextColumn.of(texts), new RowErrors());
            for (int row = 0; row < texts.length; row++) {
                ParsePosition position = new ParsePosition(0);
                Date expected = jdk.parse(texts[row], position);
                if (expected == null || position.getIndex() == texts[row].length()) {
                    assertThat(parsed.value(ValueType.DATE, row))
                            .as("'%s' as %s", texts[row], field)
                            .isEqualTo(expected == null ? null : expected.toInstant());
                }
            }
        });
    }

    @Test
    void timestampsTakeTheSameValuesOnBothPaths() {
        List<String> masks = List.of(
                "yyyy/MM/dd HH:mm:ss.SSSSSSSSS",
                "yyyy-MM-dd'T'HH:mm:ss.SSSSSS'Z'",
                "yyyyMMddHHmmssSSSS",
                "dd.MM.yyyy HH:mm:ss,SSS",
                "yyyy-MM-dd HH:mm:ss.SSSSS");
        fields(ValueType.TIMESTAMP, masks).forEach(field -> {
            DateMask.Jdk jdk = new DateMask(field.format().mask(), field, Locale.US).new Jdk();
            for (long millis : Arrays.copyOf(instants(field.format().zone()), VALUES / 5)) {
                Instant timestamp = Instant.ofEpochMilli(millis).plusNanos(random.nextInt(1_000_000));
                String text = jdk.format(timestamp);
                assertThat(CONVERSIONS.format(field, timestamp)).isEqualTo(text);
                assertThat(CONVERSIONS.parse(field, text))
                        .as("'%s' as %s", text, field)
                        .isEqualTo(jdk.parse(text));
            }
        });
    }

    @Test
    void wordedMasksAreReadWithoutTheJdk() {
        fields(ValueType.DATE, WORDED_MASKS).forEach(field -> {
            byte[] text = jdk(field).format(new Date(1_625_142_896_789L)).getBytes(UTF_8);
            DatePieceReader reader = new DateMask(field.format().mask(), field, Locale.US).pieceReader(VALUES);
            assertThat(reader.read(text, 0, text.length)).as("%s", field).isNotEqualTo(DateLayout.DECLINED);
        });
    }

    @Test
    void columnsOfWordedTimestampsEqualSingleValuesInAnyLocale() {
        List<String> masks =
                List.of("yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX", "EEEE d MMMM yyyy h:mm a", "EEE dd-MMM-yy HH:mm:ss.SSS");
        for (String locale : List.of("en_GB", "de_DE", "fr_FR", "pt_BR", "ru_RU", "ja_JP", "ar_EG")) {
            for (String mask : masks) {
                Field field = Field.of("t", ValueType.TIMESTAMP)
                        .withFormat(Format.NONE
                                .withMask(mask)
                                .withZone("Europe/Berlin")
                                .withLocale(locale));
                DateMask.Jdk jdk = new DateMask(mask, field, Locale.US).new Jdk();
                Object[] times = random.longs(100, 0, 2_000_000_000_000L)
                        .mapToObj(millis -> Instant.ofEpochMilli(millis).plusNanos(random.nextInt(1_000_000)))
                        .toArray();
                TextColumn text = (TextColumn)
                        CONVERSIONS.formatter(field).convert(new ObjectColumn(times, times.length), new RowErrors());
                Column parsed = CONVERSIONS.parser(field).convert(text, new RowErrors());
                for (int row = 0; row < times.length; row++) {
                    assertThat(text.string(row)).isEqualTo(jdk.format((Instant) times[row]));
                    assertThat(parsed.value(field.type(), row)).isEqualTo(jdk.parse(text.string(row)));
                }
            }
        }
    }

    @Test
    void theWallClockAgreesWithTheCalendar() {
        for (String zone : ZONES) {
            WallClock clock = WallClock.of(ZoneId.of(zone));
            Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone(zone), Locale.US);
            for (long millis : instants(zone)) {
                calendar.setTimeInMillis(millis);
                long local = clock.toLocal(millis);
                assertThat(new int[] {
                            WallClock.year(local),
                            WallClock.month(local) - 1,
                            WallClock.dayOfMonth(local),
                            WallClock.dayOfYear(local),
                            WallClock.dayOfWeek(local),
                            WallClock.hour(local),
                            WallClock.minute(local),
                            WallClock.second(local)
                        })
                        .containsExactly(IntStream.of(
                                        Calendar.YEAR,
                                        Calendar.MONTH,
                                        Calendar.DATE,
                                        Calendar.DAY_OF_YEAR,
                                        Calendar.DAY_OF_WEEK,
                                        Calendar.HOUR_OF_DAY,
                                        Calendar.MINUTE,
                                        Calendar.SECOND)
                                .map(calendar::get)
                                .toArray());

                // The same number, now taken as a local time.
                calendar.clear();
                calendar.set(WallClock.year(millis), WallClock.month(millis) - 1, WallClock.dayOfMonth(millis));
                calendar.set(Calendar.MILLISECOND, WallClock.millisOfDay(millis));
                long midnight = WallClock.midnight(
                        WallClock.year(millis), WallClock.month(millis), WallClock.dayOfMonth(millis));
                assertThat(clock.toEpoch(midnight + WallClock.millisOfDay(millis)))
                        .as("%d in %s", millis, zone)
                        .isEqualTo(calendar.getTimeInMillis());
            }
        }
    }

    /** From the year 100 to 9999, most of them recent, and many within hours of a change of the clocks. */
    private long[] instants(String zone) {
        long[] instants = new long[VALUES];
        for (int i = 0; i < instants.length; i++) {
            long recent = random.nextLong(-2_400_000_000_000L, 2_400_000_000_000L);
            var change = ZoneId.of(zone).getRules().nextTransition(Instant.ofEpochMilli(recent));
            instants[i] = switch (random.nextInt(4)) {
                case 0 -> random.nextLong(-59_000_000_000_000L, 253_000_000_000_000L);
                case 1 -> recent;
                default ->
                    change == null ? recent : change.getInstant().toEpochMilli() + 900_000L * random.nextInt(-50, 50);
            };
        }
        return instants;
    }

    private static Stream<Field> fields(ValueType type, List<String> masks) {
        return masks.stream()
                .flatMap(mask -> ZONES.stream()
                        .map(zone -> Field.of("d", type)
                                .withFormat(Format.NONE.withMask(mask).withZone(zone))));
    }

    private static SimpleDateFormat jdk(Field field) {
        SimpleDateFormat format = new SimpleDateFormat(field.format().mask(), Locale.US);
        format.setTimeZone(TimeZone.getTimeZone(field.format().zone()));
        format.setLenient(false);
        return format;
    }
}

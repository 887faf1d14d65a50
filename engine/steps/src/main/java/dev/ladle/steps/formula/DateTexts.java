package dev.ladle.steps.formula;

import java.text.DateFormat;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Date;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import java.util.stream.Stream;

/** The texts that a formula reads as dates: ISO forms, then a day as the user's locale or the United States write it. */
@SuppressWarnings("JavaUtilDate") // What DateFormat gives.
final class DateTexts {
    private DateTexts() {}

    static Optional<LocalDateTime> parse(String text) {
        String iso = text.strip().replace(' ', 'T').replace('/', '-');
        try {
            return Optional.of(
                    iso.contains("T")
                            ? LocalDateTime.parse(iso)
                            : iso.contains(":")
                                    ? Coercions.local(Coercions.SERIAL_ZERO).with(LocalTime.parse(iso))
                                    : LocalDate.parse(iso).atStartOfDay());
        } catch (DateTimeException e) {
            return dayFormats()
                    .flatMap(format -> whole(text.strip(), format).stream())
                    .findFirst();
        }
    }

    private static Stream<DateFormat> dayFormats() {
        return Stream.concat(
                Stream.of(Locale.getDefault(Locale.Category.FORMAT), Locale.US)
                        .flatMap(locale -> Stream.of(
                                        DateFormat.FULL, DateFormat.LONG, DateFormat.MEDIUM, DateFormat.SHORT)
                                .map(style -> DateFormat.getDateInstance(style, locale))),
                Stream.of(new SimpleDateFormat("yyyy-MM-dd", Locale.US)));
    }

    private static Optional<LocalDateTime> whole(String text, DateFormat format) {
        format.setLenient(false);
        format.setTimeZone(TimeZone.getTimeZone("UTC"));
        ParsePosition position = new ParsePosition(0);
        Date date = format.parse(text, position);
        return date == null || position.getIndex() < text.length()
                ? Optional.empty()
                : Optional.of(Coercions.local(date.getTime()));
    }
}

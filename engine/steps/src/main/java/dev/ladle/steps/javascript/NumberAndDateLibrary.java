package dev.ladle.steps.javascript;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.LocaleData;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.steps.script.ScriptDates;
import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

/** The added functions for numbers and dates. */
@SuppressWarnings("JavaUtilDate") // Scripts are written against it.
final class NumberAndDateLibrary {
    private NumberAndDateLibrary() {}

    static void define(Library library) {
        defineNumbers(library);
        defineDates(library);
    }

    private static void defineNumbers(Library library) {
        library.strict("abs", 1, 1, Double.NaN, given -> Math.abs(given.number(0)));
        library.strict("ceil", 1, 1, Double.NaN, given -> Math.ceil(given.number(0)));
        library.strict("floor", 1, 1, Double.NaN, given -> Math.floor(given.number(0)));
        library.strict("trunc", 1, 1, null, given -> Math.floor(given.number(0)));
        library.strict(
                "str2num",
                1,
                3,
                Double.NaN,
                given -> numberFormat(library, given)
                        .parse(given.text(0).stripLeading())
                        .doubleValue());
        library.strict("num2str", 1, 3, null, given -> {
            if (Double.isNaN(given.number(0))) {
                throw new LadleException(RowErrors.quote(given.text(0)) + " is not a number");
            }
            return numberFormat(library, given).format(given.get(0) instanceof Number exact ? exact : given.number(0));
        });
    }

    private static void defineDates(Library library) {
        library.strict("year", 1, 1, Double.NaN, given -> part(given, Calendar.YEAR));
        library.strict("quarter", 1, 1, Double.NaN, given -> part(given, Calendar.MONTH) / 3 + 1);
        library.strict("month", 1, 1, Double.NaN, given -> part(given, Calendar.MONTH));
        library.strict("week", 1, 1, Double.NaN, given -> part(given, Calendar.WEEK_OF_YEAR));
        library.strict(
                "getDayNumber",
                2,
                2,
                Double.NaN,
                given -> part(
                        given,
                        switch (given.code(1)) {
                            case "m" -> Calendar.DAY_OF_MONTH;
                            case "w" -> Calendar.DAY_OF_WEEK;
                            case "wm" -> Calendar.DAY_OF_WEEK_IN_MONTH;
                            default -> Calendar.DAY_OF_YEAR;
                        }));
        library.strict(
                "isWorkingDay", 1, 1, null, given -> ScriptDates.isWorkingDay(ScriptDates.calendar(given.date(0))));
        library.strict("getNextWorkingDay", 1, 1, null, given -> ScriptDates.plus(given.date(0), "wd", 1));
        library.strict(
                "dateAdd", 3, 3, null, given -> ScriptDates.plus(given.date(0), given.code(1), (int) given.number(2)));
        library.strict(
                "dateDiff",
                3,
                3,
                Double.NaN,
                given -> ScriptDates.between(given.date(0), given.date(1), given.code(2)));
        library.strict("truncDate", 2, 2, null, given -> ScriptDates.truncated(given.date(0), given.whole(1)));
        library.strict(
                "date2str", 1, 4, null, given -> dateFormat(library, given).format(given.date(0)));
        library.strict(
                "str2date", 1, 4, null, given -> dateFormat(library, given).parse(given.text(0)));
        library.strict("getFiscalDate", 2, 2, null, given -> {
            int year = part(given, Calendar.YEAR);
            Date start = new SimpleDateFormat("dd.MM.yyyy", Locale.ROOT).parse(given.text(1) + year);
            return ScriptDates.plus(new GregorianCalendar(year + 1, Calendar.JANUARY, 1).getTime(), "d", (int)
                    ScriptDates.between(start, given.date(0), "d"));
        });
    }

    private static int part(Arguments given, int part) {
        return ScriptDates.calendar(given.date(0)).get(part);
    }

    /** After the value come the mask and the language. */
    private static DecimalFormat numberFormat(Library library, Arguments given) {
        String mask = given.text(1, "#,##0.###");
        Locale locale = given.locale(2);
        return library.remembered(
                DecimalFormat.class,
                List.of(mask, locale),
                () -> new DecimalFormat(mask, LocaleData.numberSymbols(locale)));
    }

    /** After the value come the mask, the language and the time zone. */
    private static SimpleDateFormat dateFormat(Library library, Arguments given) {
        String mask = given.text(1, ScriptDates.DEFAULT_MASK);
        Locale locale = given.locale(2);
        SimpleDateFormat format = library.remembered(
                SimpleDateFormat.class, List.of(mask, locale), () -> LocaleData.dateFormat(mask, locale));
        // Parsing a text that names a zone changes the format's.
        format.setTimeZone(given.count() > 3 ? TimeZone.getTimeZone(given.text(3)) : TimeZone.getDefault());
        return format;
    }
}

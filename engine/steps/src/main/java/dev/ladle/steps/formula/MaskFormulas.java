package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.LocaleData;
import dev.ladle.engine.value.RowErrors;
import java.text.DecimalFormat;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/** The functions that write and read values by Java's masks, in the user's locale. */
@SuppressWarnings("JavaUtilDate") // The form of dates in JavaValues.
final class MaskFormulas {
    private MaskFormulas() {}

    static void define(FormulaFunctions functions) {
        functions.define("TEXT", 1, 2, call -> call.count() == 1 ? call.text(0) : masked(call));
        functions.define("FIXED", 1, 3, call -> {
            NumberFormat format = numberFormat("#,##0.###");
            format.setGroupingUsed(call.count() < 3 || !call.logical(2));
            return withPlaces(format, call);
        });
        functions.define("DOLLAR", 1, 2, call -> withPlaces(NumberFormat.getCurrencyInstance(locale()), call));
        functions.define(
                "MESSAGE",
                1,
                FormulaFunctions.ANY,
                call -> new MessageFormat(call.text(0), locale())
                        .format(call.indexes().skip(1).mapToObj(call::value).toArray()));
        functions.define("PARSEDATE", 2, 4, MaskFormulas::parsedDate);
    }

    private static String masked(Call call) {
        return call.value(0) instanceof Date date
                ? LocaleData.dateFormat(call.text(1), locale()).format(date)
                : numberFormat(call.text(1)).format(call.number(0));
    }

    private static String withPlaces(NumberFormat format, Call call) {
        if (call.count() > 1) {
            int places = Math.clamp(call.whole(1), 0, FormulaFunctions.MOST_PLACES);
            format.setMaximumFractionDigits(places);
            format.setMinimumFractionDigits(places);
        }
        return format.format(call.number(0));
    }

    /** After the text come the mask, the locale and the time zone. */
    private static Date parsedDate(Call call) {
        String language = call.count() > 2 ? call.text(2) : "";
        SimpleDateFormat format = LocaleData.dateFormat(
                call.text(1), language.isEmpty() ? locale() : Locale.forLanguageTag(language.replace('_', '-')));
        format.setLenient(false);
        if (call.count() > 3) {
            format.setTimeZone(TimeZone.getTimeZone(call.text(3)));
        }
        try {
            return format.parse(call.text(0));
        } catch (ParseException e) {
            throw new LadleException(RowErrors.quote(call.text(0)) + " is not a date of the form " + call.text(1), e);
        }
    }

    private static DecimalFormat numberFormat(String mask) {
        return new DecimalFormat(mask, LocaleData.numberSymbols(locale()));
    }

    private static Locale locale() {
        return Locale.getDefault(Locale.Category.FORMAT);
    }
}

package dev.ladle.engine.convert;

import java.text.DateFormatSymbols;
import java.text.DecimalFormatSymbols;
import java.text.SimpleDateFormat;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Locales as Kettle names them, and their symbols as Java 8 had them, which is what Kettle's files were made with. */
public final class LocaleData {
    private static final Set<String> THREE_LETTER_NAMES = Set.of("de", "es", "nl", "pt");
    private static final Set<String> ENGLISH_HALF_DAYS = Set.of("de", "es", "fr", "it", "nl", "pt");

    private LocaleData() {}

    /** Reads {@code de}, {@code de_DE} or {@code de_DE_variant}. */
    static Locale named(String code) {
        String[] parts = code.split("[_-]", 3);
        return Locale.of(parts[0], parts.length > 1 ? parts[1] : "", parts.length > 2 ? parts[2] : "");
    }

    /** Whether the symbols are known to be point and comma, so that no locale data need be loaded. */
    static boolean isAmerican(Locale locale) {
        return locale.equals(Locale.US) || locale.equals(Locale.ENGLISH) || locale.equals(Locale.ROOT);
    }

    public static DecimalFormatSymbols numberSymbols(Locale locale) {
        DecimalFormatSymbols symbols =
                DecimalFormatSymbols.getInstance(isAmerican(locale) ? Locale.US : withLatinDigits(locale));
        symbols.setMinusSign('-');
        symbols.setExponentSeparator("E");
        symbols.setNaN("\ufffd");
        switch (symbols.getGroupingSeparator()) {
            case '\u202f' -> symbols.setGroupingSeparator('\u00a0');
            case '\u2019' -> symbols.setGroupingSeparator('\'');
            default -> {}
        }
        return symbols;
    }

    /** Thai dates count Buddhist years, and one Japanese variant counts imperial ones. */
    static boolean isGregorian(Locale locale) {
        return !locale.getLanguage().equals("th") && locale.getVariant().isEmpty();
    }

    public static SimpleDateFormat dateFormat(String mask, Locale locale) {
        SimpleDateFormat format = new SimpleDateFormat(
                mask, isAmerican(locale) || !isGregorian(locale) ? locale : withLatinDigits(locale));
        String language = locale.getLanguage();
        if (language.equals("en") && !isAmerican(locale)) {
            format.setDateFormatSymbols(DateFormatSymbols.getInstance(Locale.US));
        } else if (ENGLISH_HALF_DAYS.contains(language)) {
            format.setDateFormatSymbols(olderNames(format.getDateFormatSymbols(), language));
        }
        return format;
    }

    private static Locale withLatinDigits(Locale locale) {
        return Locale.forLanguageTag(locale.stripExtensions().toLanguageTag() + "-u-nu-latn");
    }

    private static DateFormatSymbols olderNames(DateFormatSymbols symbols, String language) {
        symbols.setAmPmStrings(new String[] {"AM", "PM"});
        if (THREE_LETTER_NAMES.contains(language)) {
            symbols.setShortMonths(map(symbols.getShortMonths(), LocaleData::threeLetters));
            symbols.setShortWeekdays(map(symbols.getShortWeekdays(), LocaleData::threeLetters));
        }
        if (language.equals("pt")) {
            symbols.setMonths(map(symbols.getMonths(), LocaleData::capitalized));
            symbols.setWeekdays(map(symbols.getWeekdays(), LocaleData::capitalized));
            symbols.setShortWeekdays(map(symbols.getShortWeekdays(), LocaleData::capitalized));
        }
        return symbols;
    }

    private static String[] map(String[] names, UnaryOperator<String> change) {
        return Arrays.stream(names)
                .map(name -> name.isEmpty() ? name : change.apply(name))
                .toArray(String[]::new);
    }

    private static String threeLetters(String name) {
        return name.substring(0, Math.min(3, name.length())).replace(".", "");
    }

    private static String capitalized(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }
}

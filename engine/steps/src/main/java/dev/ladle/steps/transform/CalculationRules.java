package dev.ladle.steps.transform;

import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.DatePart;
import dev.ladle.engine.function.Escaping;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.FileFunctions;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Hex;
import dev.ladle.engine.function.Phonetics;
import dev.ladle.engine.function.Rounding.Mode;
import dev.ladle.engine.function.Similarity;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Supplier;

/** Spells out one {@link Calculation} in the function library, with Kettle's rules for types and nulls. */
final class CalculationRules {
    private static final String HOUR_IN_RUN_ZONE = "KETTLE_COMPATIBILITY_CALCULATION_TIMEZONE_DECOMPOSITION";
    private static final Format JAVA_DATE =
            Format.NONE.withMask("EEE MMM dd HH:mm:ss zzz yyyy").withLocale("en_US");

    private final Calculation calculation;
    private final Schema fields;
    private final Functions functions;
    private final Supplier<FileFunctions> files;

    CalculationRules(Calculation calculation, Schema fields, Functions functions, Supplier<FileFunctions> files) {
        this.calculation = calculation;
        this.fields = fields;
        this.functions = functions;
        this.files = files;
    }

    /** Before its conversion to the declared type. */
    Expression result() {
        return switch (calculation.function()) {
            case NONE -> Expression.constant(calculation.field(), null);
            case CONSTANT -> Expression.constant(ValueType.STRING, calculation.a());
            case COPY_FIELD -> a();
            case NVL -> functions.nulls().orElse(a(), b());

            case ADD, ADD3 -> numeric().sum();
            case SUBTRACT -> numeric().difference();
            case MULTIPLY -> numeric().product();
            case DIVIDE -> numeric().quotient();
            case REMAINDER -> numeric().remainder();
            case SQUARE -> functions.arithmetic().multiply(a(), a());
            case SQUARE_ROOT -> numeric().squareRoot();
            case PERCENT_1 -> numeric().percentage();
            case PERCENT_2 -> numeric().lessPercent();
            case PERCENT_3 -> numeric().plusPercent();
            case COMBINATION_1 -> numeric().plusProduct();
            case COMBINATION_2 -> numeric().hypotenuse();
            case ABS -> functions.arithmetic().abs(a());

            case ROUND_1 -> functions.rounding().round(a(), Mode.HALF_CEILING);
            case ROUND_2 -> functions.rounding().round(a(), b(), modeOfRound2());
            case ROUND_STD_1 -> functions.rounding().round(a(), Mode.HALF_UP);
            case ROUND_STD_2 -> functions.rounding().round(a(), b(), Mode.HALF_UP);
            case ROUND_CUSTOM_1 -> functions.rounding().round(a(), Expression.constant(ValueType.INTEGER, 0L), b());
            case ROUND_CUSTOM_2 -> functions.rounding().round(a(), b(), c());
            case CEIL -> functions.rounding().ceiling(a());
            case FLOOR -> functions.rounding().floor(a());

            case ADD_MONTHS -> add(ChronoUnit.MONTHS);
            case ADD_DAYS -> add(ChronoUnit.DAYS);
            case ADD_HOURS -> add(ChronoUnit.HOURS);
            case ADD_MINUTES -> add(ChronoUnit.MINUTES);
            case ADD_SECONDS -> add(ChronoUnit.SECONDS);
            case ADD_TIME_TO_DATE -> addTime();
            case REMOVE_TIME_FROM_DATE -> functions.dates().startOfDay(a());
            case DATE_DIFF -> functions.dates().difference(a(), b(), ChronoUnit.DAYS);
            case DATE_DIFF_HR -> functions.dates().difference(a(), b(), ChronoUnit.HOURS);
            case DATE_DIFF_MN -> functions.dates().difference(a(), b(), ChronoUnit.MINUTES);
            case DATE_DIFF_SEC -> functions.dates().difference(a(), b(), ChronoUnit.SECONDS);
            case DATE_DIFF_MSEC -> functions.dates().difference(a(), b(), ChronoUnit.MILLIS);
            case DATE_WORKING_DIFF -> functions.dates().workingDays(a(), b());
            case YEAR_OF_DATE -> part(DatePart.YEAR);
            case YEAR_OF_DATE_ISO8601 -> part(DatePart.ISO_YEAR);
            case QUARTER_OF_DATE -> part(DatePart.QUARTER);
            case MONTH_OF_DATE -> part(DatePart.MONTH);
            case WEEK_OF_YEAR -> part(DatePart.WEEK);
            case WEEK_OF_YEAR_ISO8601 -> part(DatePart.ISO_WEEK);
            case DAY_OF_YEAR -> part(DatePart.DAY_OF_YEAR);
            case DAY_OF_MONTH -> part(DatePart.DAY_OF_MONTH);
            case DAY_OF_WEEK -> part(DatePart.DAY_OF_WEEK);
            case HOUR_OF_DAY -> hour();
            case MINUTE_OF_HOUR -> part(DatePart.MINUTE);
            case SECOND_OF_MINUTE -> part(DatePart.SECOND);

            case UPPER_CASE -> functions.texts().upper(textA());
            case LOWER_CASE -> functions.texts().lower(textA());
            case INIT_CAP -> functions.texts().capitalizeWords(textA());
            case STRING_LEN -> orElse(functions.texts().length(textA()), 0L);
            case GET_ONLY_DIGITS -> functions.texts().remove(nonEmpty(textA()), c -> !Character.isDigit(c));
            case REMOVE_DIGITS -> functions.texts().remove(nonEmpty(textA()), Character::isDigit);
            case REMOVE_CR -> functions.texts().remove(textA(), c -> c == '\r');
            case REMOVE_LF -> functions.texts().remove(textA(), c -> c == '\n');
            case REMOVE_CRLF -> functions.texts().remove(textA(), c -> c == '\r' || c == '\n');
            case REMOVE_TAB -> functions.texts().remove(textA(), c -> c == '\t');
            case SUBSTITUTE_VARIABLE -> Boxed.ofText(ValueType.STRING, textA(), functions.variables()::expand);

            case MASK_XML -> Escaping.escapeXml(textA());
            case UNESCAPE_XML -> Escaping.unescapeXml(textA());
            case USE_CDATA -> Escaping.cdata(textA());
            case CHECK_XML_WELL_FORMED -> orElse(FileFunctions.isWellFormedXmlText(textA()), false);
            case ESCAPE_HTML -> Escaping.escapeHtml(textA());
            case UNESCAPE_HTML -> Escaping.unescapeHtml(textA());
            case ESCAPE_SQL -> Escaping.escapeSql(textA());
            case BYTE_TO_HEX_ENCODE -> Hex.BYTES.encode(functions.casts().text(a()));
            case HEX_TO_BYTE_DECODE -> Hex.BYTES.decode(nonEmpty(a()));
            case CHAR_TO_HEX_ENCODE -> Hex.CHARACTERS.encode(nonEmpty(a()));
            case HEX_TO_CHAR_DECODE -> Hex.CHARACTERS.decode(nonEmpty(a()));

            case LEVENSHTEIN_DISTANCE -> Similarity.levenshtein(textA(), text(b()));
            case DAMERAU_LEVENSHTEIN -> Similarity.damerauLevenshtein(textA(), text(b()));
            case NEEDLEMAN_WUNSH -> Similarity.needlemanWunsch(textA(), text(b()));
            case JARO -> Similarity.jaro(textA(), text(b()));
            case JARO_WINKLER -> Similarity.jaroWinkler(textA(), text(b()));
            case METAPHONE -> Phonetics.metaphone(textA());
            case DOUBLE_METAPHONE -> Phonetics.doubleMetaphone(textA());
            case SOUNDEX -> Phonetics.soundex(textA());
            case REFINED_SOUNDEX -> Phonetics.refinedSoundex(textA());

            case CRC32 -> orElse(files().crc32(textA()), 0L);
            case ADLER32 -> orElse(files().adler32(textA()), 0L);
            case MD5 -> files().digest(textA(), "MD5");
            case SHA1 -> files().digest(textA(), "SHA-1");
            case LOAD_FILE_CONTENT_BINARY -> files().content(textA());
            case GET_FILE_ENCODING -> files().encoding(textA());
            case CHECK_XML_FILE_WELL_FORMED -> orElse(files().isWellFormedXml(textA()), false);
        };
    }

    private Expression a() {
        return Expression.column(fields, calculation.a());
    }

    private Expression b() {
        return Expression.column(fields, calculation.b());
    }

    private Expression c() {
        return Expression.column(fields, calculation.c());
    }

    private Expression textA() {
        return text(a());
    }

    /** Kettle's text functions see a value as Java prints it: with no mask and no trimming. */
    private Expression text(Expression value) {
        return switch (value.type()) {
            case STRING -> value.as(Field.of(value.name(), ValueType.STRING));
            case DATE -> functions.casts().text(value.as(value.field().withFormat(JAVA_DATE)));
            case TIMESTAMP ->
                Boxed.of(
                        ValueType.STRING,
                        values -> Timestamp.from((Instant) values[0]).toString(),
                        value);
            case BOOLEAN, BIG_NUMBER -> Boxed.of(ValueType.STRING, values -> values[0].toString(), value);
            default -> functions.casts().plainText(value);
        };
    }

    private Expression nonEmpty(Expression value) {
        return functions.texts().nullIfEmpty(value);
    }

    private Expression orElse(Expression value, Object fallback) {
        return functions.nulls().orElse(value, Expression.constant(value.type(), fallback));
    }

    private ArithmeticRules numeric() {
        List<Expression> operands = calculation.arguments().stream()
                .map(name -> Expression.column(fields, name))
                .toList();
        return new ArithmeticRules(operands, calculation.field().type(), functions);
    }

    private FileFunctions files() {
        return files.get();
    }

    private Mode modeOfRound2() {
        boolean halfEven = functions.variables().get("ROUND_2_MODE").orElse("").equalsIgnoreCase("ROUND_HALF_EVEN");
        return halfEven ? Mode.HALF_EVEN : Mode.HALF_CEILING;
    }

    private Expression add(ChronoUnit unit) {
        String message = "is null, and '" + calculation.function().label() + "' needs a value";
        Expression date = functions.nulls().required(functions.casts().to(ValueType.DATE, a()), message);
        Expression amount = functions.nulls().required(functions.casts().to(ValueType.INTEGER, b()), message);
        return functions.dates().add(date, amount, unit);
    }

    /** With no time the date stays as it is. Field C may hold the mask of the time. */
    private Expression addTime() {
        Expression usualMask = Expression.constant(ValueType.STRING, "HH:mm:ss");
        Expression mask =
                calculation.c().isEmpty() ? usualMask : functions.nulls().orElse(nonEmpty(c()), usualMask);
        Expression millis = orElse(functions.dates().millisOfTime(nonEmpty(b()), mask), 0L);
        return functions.dates().add(a(), millis, ChronoUnit.MILLIS);
    }

    private Expression part(DatePart part) {
        return functions.dates().part(a(), part);
    }

    /** The one part that Kettle reads in the field's own zone. */
    private Expression hour() {
        return functions.variables().isOn(HOUR_IN_RUN_ZONE)
                ? part(DatePart.HOUR)
                : functions.dates().inZoneOf(a().field()).part(a(), DatePart.HOUR);
    }
}

package dev.ladle.dataservice.expression;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.BadArgument;
import dev.ladle.engine.function.Boxed;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Logic;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.TextFunctions;
import dev.ladle.engine.function.TextParts;
import dev.ladle.engine.function.TextTests;
import dev.ladle.engine.function.ValueList;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** SQL's functions of text. An argument of another type is written as text first. */
final class SqlTexts {
    private static final TextFunctions TEXTS = SqlFunctions.LIBRARY.texts();
    private static final Expression EMPTY = Expression.constant(ValueType.STRING, "");
    private static final Expression SPACE = Expression.constant(ValueType.STRING, " ");
    private static final int LONGEST_PADDING = 10_000;

    private SqlTexts() {}

    static void declare(SqlFunctions table) {
        ofTexts(
                table,
                "||",
                2,
                SqlFunction.MANY,
                a -> a.stream().reduce(TEXTS::concat).orElseThrow());
        ofTexts(
                table,
                "CONCAT",
                1,
                SqlFunction.MANY,
                a -> a.stream()
                        .map(text -> SqlFunctions.LIBRARY.nulls().orElse(text, EMPTY))
                        .reduce(TEXTS::concat)
                        .orElseThrow());
        ofTexts(table, "UPPER,UCASE", 1, 1, a -> TEXTS.upper(a.getFirst()));
        ofTexts(table, "LOWER,LCASE", 1, 1, a -> TEXTS.lower(a.getFirst()));
        ofTexts(table, "INITCAP", 1, 1, a -> TEXTS.capitalizeWords(a.getFirst()));
        ofTexts(table, "LENGTH,CHAR_LENGTH,CHARACTER_LENGTH", 1, 1, a -> TextParts.length(a.getFirst()));
        ofTexts(table, "POSITION,LOCATE", 2, 2, a -> TextParts.position(a.get(0), a.get(1)));
        ofTexts(table, "INSTR", 2, 2, a -> TextParts.position(a.get(1), a.get(0)));
        ofTexts(
                table,
                "REPLACE",
                3,
                3,
                a -> Boxed.of(ValueType.STRING, SqlTexts::replace, a.toArray(Expression[]::new)));
        ofTexts(
                table,
                "REVERSE",
                1,
                1,
                a -> Boxed.ofText(
                        ValueType.STRING,
                        a.getFirst(),
                        text -> new StringBuilder(text).reverse().toString()));
        Map.of("TRIM", Trim.BOTH, "LTRIM", Trim.LEFT, "RTRIM", Trim.RIGHT)
                .forEach((name, ends) -> ofTexts(
                        table, name, 1, 2, a -> TextParts.trim(a.get(0), a.size() > 1 ? a.get(1) : SPACE, ends)));
        table.add("SUBSTRING,SUBSTR", 2, 3, SqlTexts::substring);
        table.binary("LEFT", (text, count) -> TextParts.left(SqlCasts.text(text), SqlCasts.integer(count)));
        table.binary("RIGHT", SqlTexts::right);
        table.binary("REPEAT", (text, times) -> TEXTS.repeat(SqlCasts.text(text), SqlCasts.integer(times)));
        table.unary("CHR", code -> Boxed.of(ValueType.STRING, a -> character((Long) a[0]), SqlCasts.integer(code)));
        table.add("LPAD", 2, 3, a -> pad(a, true));
        table.add("RPAD", 2, 3, a -> pad(a, false));
        ofTexts(table, "LIKE", 2, 3, a -> like(a.get(0), a.get(1), a));
        ofTexts(table, "ILIKE", 2, 3, a -> like(TEXTS.lower(a.get(0)), TEXTS.lower(a.get(1)), a));
        test(table, "REGEX", TextTests::matches);
        test(table, "CONTAINS", TextTests::contains);
        test(table, "STARTS_WITH", TextTests::startsWith);
        test(table, "ENDS_WITH", TextTests::endsWith);
    }

    private static void ofTexts(
            SqlFunctions table, String names, int fewest, int most, Function<List<Expression>, Expression> body) {
        table.add(
                names,
                fewest,
                most,
                a -> body.apply(a.stream().map(SqlCasts::text).toList()));
    }

    private static void test(SqlFunctions table, String name, BiFunction<Expression, Expression, RowTest> test) {
        ofTexts(table, name, 2, 2, texts -> Logic.unlessNull(texts, a -> test.apply(a.get(0), a.get(1))));
    }

    private static Expression like(Expression text, Expression pattern, List<Expression> arguments) {
        String escape = arguments.size() > 2 ? SqlCasts.fixedText(arguments.get(2), "escape character") : "";
        if (escape.getBytes(UTF_8).length > 1) {
            throw new LadleException("The escape character must be one ASCII character.");
        }
        return Logic.unlessNull(List.of(text, pattern), a -> TextTests.like(a.get(0), a.get(1), escape));
    }

    private static Expression substring(List<Expression> arguments) {
        Expression rest = TextParts.from(SqlCasts.text(arguments.get(0)), SqlCasts.integer(arguments.get(1)));
        if (arguments.size() == 2) {
            return rest;
        }
        // Place 0 is before the first character, and counts towards the length.
        Expression before = Logic.unlessNull(
                List.of(SqlCasts.integer(arguments.get(1))),
                a -> new ValueList(ValueType.INTEGER, List.of(0L)).holds(a.getFirst()));
        Expression length = SqlCasts.integer(arguments.get(2));
        boolean plain = arguments.get(1).constantValue() instanceof Long start && start != 0;
        return TextParts.left(
                rest, plain ? length : SqlFunctions.LIBRARY.arithmetic().subtract(length, SqlCasts.integer(before)));
    }

    private static Expression right(Expression text, Expression count) {
        Boxed.Body cut = arguments -> {
            String value = (String) arguments[0];
            int kept = Math.clamp((Long) arguments[1], 0, value.codePointCount(0, value.length()));
            return value.substring(value.offsetByCodePoints(value.length(), -kept));
        };
        return Boxed.of(ValueType.STRING, cut, SqlCasts.text(text), SqlCasts.integer(count));
    }

    private static String character(long code) {
        if (code < 0 || code > Character.MAX_CODE_POINT || Character.getType((int) code) == Character.SURROGATE) {
            throw new BadArgument(0, "is not the code of a character");
        }
        return Character.toString((int) code);
    }

    private static String replace(Object[] arguments) {
        String text = (String) arguments[0];
        return arguments[1].equals("") ? text : text.replace((String) arguments[1], (String) arguments[2]);
    }

    private static Expression pad(List<Expression> given, boolean before) {
        Boxed.Body padding = arguments -> {
            if ((Long) arguments[1] > LONGEST_PADDING) {
                throw new BadArgument(1, "is beyond the limit of " + LONGEST_PADDING + " characters for padding");
            }
            int length = (int) Math.max(0, (Long) arguments[1]);
            int[] text = ((String) arguments[0]).codePoints().limit(length).toArray();
            int[] fill = ((String) arguments[2]).codePoints().toArray();
            StringBuilder added = new StringBuilder();
            for (int i = 0; fill.length > 0 && i < length - text.length; i++) {
                added.appendCodePoint(fill[i % fill.length]);
            }
            String kept = new String(text, 0, text.length);
            return before ? added + kept : kept + added;
        };
        Expression fill = given.size() > 2 ? SqlCasts.text(given.get(2)) : SPACE;
        return Boxed.of(ValueType.STRING, padding, SqlCasts.text(given.get(0)), SqlCasts.integer(given.get(1)), fill);
    }
}

package dev.ladle.steps.formula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.script.RowFunction;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TimeZone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** A formula gives the same values and errors a column at a time as row by row. */
@Isolated("It sets the time zone.")
class ColumnFormulaTest {
    private static final int FORMULAS = Integer.getInteger("ladle.samples", 1000);
    private static final int ROWS = 60;
    private static final Conversions CONVERSIONS = Conversions.of(Variables.NONE);
    private static final Schema FIELDS = Schema.of(
            Field.of("i", ValueType.INTEGER),
            Field.of("j", ValueType.INTEGER),
            Field.of("x", ValueType.NUMBER),
            Field.of("big", ValueType.BIG_NUMBER),
            Field.of("s", ValueType.STRING),
            Field.of("t", ValueType.STRING),
            Field.of("b", ValueType.BOOLEAN),
            Field.of("d", ValueType.DATE),
            Field.of("e", ValueType.DATE));

    /** By kind of value: what needs no more terms, and what does. Each #kind stands for a term. */
    private static final Map<String, String> LEAVES = Map.of(
            "n", "[i]|[j]|[x]|[big]|[b]|[i]|[x]|0|1|2|3|0.5|100|1/3|NULL()|NA()|1/0",
            "s", "[s]|[t]|[s]|\"\"|\"a\"|\"ü b\"|NULL()",
            "b", "[b]|[b]|TRUE()|FALSE()|[i]|NULL()",
            "d", "[d]|[e]|DATE(2021;3;28)|NULL()");

    private static final Map<String, String> CALLS = Map.of(
            "n",
            "#n+#n|#n-#n|#n*#n|#n/#n|#n/[j]*[j]|-#n|#n%|MOD(#n;#n)|ABS(#n)|SUM(#n;#n;#n)|MIN(#n;#n)|MAX(#n;#n)|INT(#n)"
                    + "|TRUNC(#n;1)|ROUND(#n;2)|ROUND(#n;[j])|ROUNDUP(#n)|ROUNDDOWN(#n;1)|IF(#b;#n;#n)|LEN(#s)|YEAR(#d)"
                    + "|MONTH(#d)|DAY(#d)|HOUR(#d)|MINUTE(#d)|SECOND(#d)|WEEKDAY(#d)|DAYS(#d;#d)|DATEDIF(#d;#d;\"d\")|#d-#d",
            "s",
            "#s&#s|#s&#n|CONCATENATE(#s;#n;#s)|UPPER(#s)|LOWER(#s)|TRIM(#s)|LEFT(#s;#n)|LEFT(#s)|RIGHT(#s;#n)"
                    + "|MID(#s;#n;#n)|IF(#b;#s;#s)",
            "b",
            "#n=#n|#n<>#n|#n<#n|#n>=#n|#s=#s|#s<=#s|#s>#s|#d<#d|#d=#d|AND(#b;#b)|OR(#b;#b;#b)|NOT(#b)|NOT(#n)|IF(#b;#b)"
                    + "|ISBLANK(#n)|ISBLANK(#s)|ISNA(#n)",
            "d",
            "DATE(YEAR(#d);#n;#n)|IF(#b;#d;#d)");

    private final Random random = new Random(5);

    @Test
    void anyFormulaGivesTheSameOnBothPaths() {
        TimeZone usual = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
        try {
            for (int i = 0; i < FORMULAS; i++) {
                Batch rows = rows();
                verify(term("n", 3), ValueType.NUMBER, rows);
                verify(term("n", 3), ValueType.INTEGER, rows);
                verify(term("s", 3), ValueType.STRING, rows);
                verify(term("b", 3), ValueType.BOOLEAN, rows);
                verify(term("d", 2) + (i % 2 == 0 ? "" : "+" + term("n", 1)), ValueType.DATE, rows);
            }
        } finally {
            TimeZone.setDefault(usual);
        }
    }

    @Test
    void everydayValuesNeedNoRowByRowWork() {
        RowFunction formula = FormulaParser.compile(
                "IF(AND([i] > 9; LEFT([s]; 1) = \"P\"); ROUND([x] / [i] * 100; 2); [x])",
                FIELDS,
                ValueType.NUMBER,
                CONVERSIONS);
        Column[] columns = {
            LongColumn.of(13, 2), TextColumn.of("Porto", null), Column.repeat(ValueType.NUMBER, 19.99, 2)
        };
        ValueType[] types = {ValueType.INTEGER, ValueType.STRING, ValueType.NUMBER};
        RowFunction.Partial result =
                formula.shortcut().apply(columns, types, 2, ValueType.NUMBER).orElseThrow();
        assertThat(result.left().count()).isZero();
        assertThat(((DoubleColumn) result.column()).values()).containsExactly(153.77, 19.99);
    }

    private static void verify(String source, ValueType type, Batch rows) {
        RowFunction both = FormulaParser.compile(source, FIELDS, type, CONVERSIONS);
        RowErrors errors = new RowErrors();
        RowErrors expectedErrors = new RowErrors();
        Field field = Field.of("result", type);
        Column actual = both.evaluate(rows, field, CONVERSIONS, errors);
        Column expected =
                new RowFunction(both.fields(), both.body()).evaluate(rows, field, CONVERSIONS, expectedErrors);
        for (int row = 0; row < ROWS; row++) {
            if (!Objects.equals(actual.value(type, row), expected.value(type, row))) {
                assertThat(actual.value(type, row))
                        .as("%s of %s", source, rows.row(row))
                        .isEqualTo(expected.value(type, row));
            }
        }
        assertThat(errors.all()).as(source).isEqualTo(expectedErrors.all());
    }

    private String term(String kind, int depth) {
        boolean leaf = depth == 0 || random.nextInt(4) == 0;
        String shape = pick((leaf ? LEAVES : CALLS).get(kind).split("\\|", -1));
        return "("
                + Pattern.compile("#(.)")
                        .matcher(shape)
                        .replaceAll(inner -> Matcher.quoteReplacement(term(inner.group(1), depth - 1)))
                + ")";
    }

    private Batch rows() {
        BatchBuilder rows = new BatchBuilder(FIELDS, ROWS);
        for (int row = 0; row < ROWS; row++) {
            rows.addRow(FIELDS.fields().stream()
                    .map(field -> random.nextInt(12) == 0 ? null : value(field.type()))
                    .toList());
        }
        return rows.build();
    }

    private Object value(ValueType type) {
        long whole = random.nextInt(6) == 0 ? random.nextLong() >> random.nextInt(64) : random.nextLong(-3, 14);
        BigDecimal decimal = BigDecimal.valueOf(whole * pick(1, 5, 1999), pick(0, 1, 2, 3, 7, -1, 17));
        return switch (type) {
            case INTEGER -> whole;
            case NUMBER -> random.nextInt(9) == 0 ? pick(Double.NaN, -0.0, random.nextDouble()) : decimal.doubleValue();
            case BIG_NUMBER -> decimal;
            case STRING ->
                pick("", "a", "A", " a b ", "a  b", "ü b", "Straße", "\ta", "a\u2003", "x\uD83D\uDE00y", "x\uFF21");
            case BOOLEAN -> random.nextBoolean();
            default ->
                pick(
                        Instant.parse("2021-03-27T23:00:00Z").plusSeconds(1800L * random.nextInt(9)),
                        Instant.parse("2021-10-30T22:00:00Z").plusSeconds(1800L * random.nextInt(9)),
                        Instant.ofEpochMilli(random.nextLong(2_000_000_000_000L)),
                        Instant.ofEpochMilli(random.nextLong(-30_000_000_000_000L, 300_000_000_000_000L)));
        };
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}

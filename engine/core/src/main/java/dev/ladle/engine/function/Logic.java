package dev.ladle.engine.function;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** SQL's logic of three values, on Booleans in which null means unknown. An operand fails only in rows that need it. */
public final class Logic {
    private Logic() {}

    /** Gives all three values, and has a quicker way for a filter, which only asks where it is true. */
    private record Truth(Expression.Evaluation values, RowTest holds) implements Expression.Evaluation {
        @Override
        public Column apply(Batch rows, RowErrors errors) {
            return values.apply(rows, errors);
        }

        Expression expression() {
            return new Expression(Field.of("", ValueType.BOOLEAN), this);
        }
    }

    /** The operands of a test for some rows, and the rows in which one is null. */
    private record Operands(Batch values, boolean @Nullable [] unknown) {
        static Operands of(List<Expression> operands, Schema fields, Batch rows, Selection wanted, RowErrors errors) {
            Column[] columns = new Column[operands.size()];
            boolean[] unknown = null;
            for (int i = 0; i < columns.length; i++) {
                columns[i] = operands.get(i).evaluate(rows, wanted::contains, errors);
                unknown = Results.either(unknown, nulls(columns[i]), rows.size());
            }
            return new Operands(new Batch(fields, rows.size(), columns), unknown);
        }

        Selection select(RowTest test, Selection candidates, RowErrors errors) {
            return test.select(values, unknown == null ? candidates : known(unknown, candidates), errors);
        }
    }

    /** The answers of a test, unknown where an operand is null. Each operand is evaluated once, however the test uses it. */
    public static Expression unlessNull(List<Expression> operands, Function<List<Expression>, RowTest> test) {
        List<Expression> varying = new ArrayList<>();
        List<Expression> given = new ArrayList<>();
        for (Expression operand : operands) {
            int index = varying.size();
            if (operand.constantValue() == null) {
                varying.add(operand);
                given.add(new Expression(operand.field(), (rows, _) -> rows.stored(index)));
            } else {
                given.add(operand);
            }
        }
        RowTest bound = test.apply(given);
        Schema fields = new Schema(varying.stream().map(Expression::field).toList());
        Expression.Evaluation values = (rows, errors) -> {
            Selection all = Selection.all(rows.size());
            Operands evaluated = Operands.of(varying, fields, rows, all, errors);
            return answers(evaluated.select(bound, all, errors), evaluated.unknown(), rows.size());
        };
        RowTest holds = (rows, candidates, errors) ->
                Operands.of(varying, fields, rows, candidates, errors).select(bound, candidates, errors);
        return new Truth(values, holds).expression();
    }

    public static Expression not(Expression truth) {
        return truth.map(ValueType.BOOLEAN, (column, _) -> {
            LongColumn truths = (LongColumn) column;
            long[] opposite = new long[truths.size()];
            for (int row = 0; row < opposite.length; row++) {
                opposite[row] = truths.values()[row] ^ 1;
            }
            return Results.longs(opposite, truths.nulls());
        });
    }

    public static Expression and(List<Expression> truths) {
        Expression values = not(or(truths.stream().map(Logic::not).toList()));
        return new Truth(values.evaluation(), joined(truths, RowTest::and)).expression();
    }

    public static Expression or(List<Expression> truths) {
        Expression.Evaluation values = (rows, errors) -> {
            long[] any = new long[rows.size()];
            boolean[] unknown = null;
            for (Expression truth : truths) {
                LongColumn next = (LongColumn) truth.evaluate(rows, row -> any[row] == 0, errors);
                merge(next.values(), any);
                unknown = Results.either(unknown, next.nulls(), any.length);
            }
            return new LongColumn(any, unknown == null ? null : exceptTrue(unknown, any), any.length);
        };
        return new Truth(values, joined(truths, RowTest::or)).expression();
    }

    /** Holds where the Boolean is true: not where it is false or unknown. */
    public static RowTest isTrue(Expression truth) {
        if (truth.evaluation() instanceof Truth known) {
            return known.holds();
        }
        return (rows, candidates, errors) ->
                ones(((LongColumn) truth.evaluate(rows, candidates::contains, errors)).values(), candidates);
    }

    /** For each row, the result beside the first true condition, or else the one result more. All have one type. */
    public static Expression choose(List<RowTest> conditions, List<Expression> results) {
        ValueType type = results.getFirst().type();
        return new Expression(Field.of("", type), (rows, errors) -> {
            Column[] columns = new Column[results.size()];
            int[] chosen = new int[rows.size()];
            Selection open = Selection.all(rows.size());
            for (int i = 0; open.count() > 0; i++) {
                Selection taken = i < conditions.size() ? conditions.get(i).select(rows, open, errors) : open;
                if (taken.count() > 0) {
                    columns[i] = results.get(i).evaluate(rows, taken::contains, errors);
                    mark(taken, i, chosen);
                    open = open.without(taken);
                }
            }
            return gather(type, columns, chosen);
        });
    }

    /** In halves, so that a long list makes no deep calls. */
    private static RowTest joined(List<Expression> truths, BinaryOperator<RowTest> junction) {
        int half = truths.size() / 2;
        return half == 0
                ? isTrue(truths.getFirst())
                : junction.apply(
                        joined(truths.subList(0, half), junction),
                        joined(truths.subList(half, truths.size()), junction));
    }

    private static boolean @Nullable [] nulls(Column column) {
        return switch (column) {
            case LongColumn longs -> longs.nulls();
            case DoubleColumn doubles -> doubles.nulls();
            case TextColumn text -> text.nulls();
            default -> {
                boolean[] nulls = new boolean[column.size()];
                for (int row = 0; row < nulls.length; row++) {
                    nulls[row] = column.isNull(row);
                }
                yield nulls;
            }
        };
    }

    private static Selection known(boolean[] unknown, Selection candidates) {
        int[] rows = candidates.rows();
        int[] kept = new int[candidates.count()];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            kept[count] = rows[i];
            count += unknown[rows[i]] ? 0 : 1;
        }
        return new Selection(kept, count);
    }

    private static LongColumn answers(Selection holding, boolean @Nullable [] unknown, int size) {
        long[] answers = new long[size];
        for (int i = 0; i < holding.count(); i++) {
            answers[holding.rows()[i]] = 1;
        }
        return new LongColumn(answers, unknown, size);
    }

    private static void merge(long[] truths, long[] any) {
        for (int row = 0; row < any.length; row++) {
            any[row] |= truths[row];
        }
    }

    private static boolean[] exceptTrue(boolean[] unknown, long[] truths) {
        boolean[] left = new boolean[truths.length];
        for (int row = 0; row < left.length; row++) {
            left[row] = unknown[row] && truths[row] == 0;
        }
        return left;
    }

    private static Selection ones(long[] truths, Selection candidates) {
        int[] rows = candidates.rows();
        int[] kept = new int[candidates.count()];
        int count = 0;
        for (int i = 0; i < kept.length; i++) {
            kept[count] = rows[i];
            count += (int) truths[rows[i]];
        }
        return new Selection(kept, count);
    }

    private static void mark(Selection taken, int choice, int[] chosen) {
        for (int i = 0; i < taken.count(); i++) {
            chosen[taken.rows()[i]] = choice;
        }
    }

    private static Column gather(ValueType type, Column[] columns, int[] chosen) {
        ColumnBuilder results = ColumnBuilder.of(type, chosen.length);
        for (int row = 0; row < chosen.length; row++) {
            results.addFrom(columns[chosen[row]], row);
        }
        return results.build();
    }
}

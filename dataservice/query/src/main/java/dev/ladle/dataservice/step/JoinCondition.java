package dev.ladle.dataservice.step;

import dev.ladle.dataservice.expression.SqlCasts;
import dev.ladle.dataservice.expression.SqlFunctions;
import dev.ladle.dataservice.expression.Term;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.hash.HashedKeys;
import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A join's condition, split into the equalities that a hash table can answer and the rest. */
final class JoinCondition {
    final Schema left;
    final Schema right;
    final Schema joined;

    private final Schema renamedRight;
    private final List<Expression> leftKeys = new ArrayList<>();
    private final List<Expression> rightKeys = new ArrayList<>();
    private final List<Boolean> matchesNull = new ArrayList<>();
    private final Optional<RowTest> rest;
    private final KeyEncoder encoder;

    /** The keys of some rows, and which of them can match nothing for holding a null. */
    record JoinKeys(HashedKeys hashed, boolean[] unmatchable) {}

    JoinCondition(Term condition, Schema left, Schema right) {
        this.left = left;
        this.right = right;
        joined = left.plus(right.fields());
        renamedRight = new Schema(joined.fields().subList(left.size(), joined.size()));
        List<Term> others = new ArrayList<>();
        for (Term part : condition.conjuncts()) {
            if (!addKey(part)) {
                others.add(part);
            }
        }
        rest = others.isEmpty()
                ? Optional.empty()
                : Optional.of(Term.and(others).test(joined));
        Schema key = new Schema(
                leftKeys.stream().map(value -> Field.of("", value.type())).toList());
        encoder = KeyEncoder.exact(key, IntStream.range(0, key.size()).toArray(), SqlFunctions.conversions());
    }

    private boolean addKey(Term part) {
        if (!(part instanceof Term.Call(String function, List<Term> sides))
                || !(function.equals("=") || function.equals("IS NOT DISTINCT FROM"))) {
            return false;
        }
        List<Term> ordered = reads(sides.getFirst(), left) ? sides : sides.reversed();
        if (!reads(ordered.get(0), left) || !reads(ordered.get(1), renamedRight)) {
            return false;
        }
        Expression first = ordered.get(0).bind(left);
        Expression second = ordered.get(1).bind(renamedRight);
        Optional<ValueType> common = SqlCasts.wider(first.type(), second.type()).filter(type -> type != ValueType.NONE);
        common.ifPresent(type -> {
            leftKeys.add(SqlCasts.to(type, first));
            rightKeys.add(SqlCasts.to(type, second));
            matchesNull.add(!function.equals("="));
        });
        return common.isPresent();
    }

    private static boolean reads(Term term, Schema side) {
        return term.fields().findAny().isPresent() && term.fields().allMatch(name -> side.indexOf(name) >= 0);
    }

    boolean hasKeys() {
        return !leftKeys.isEmpty();
    }

    Optional<RowTest> rest() {
        return rest;
    }

    JoinKeys ofLeft(Batch rows) {
        return keys(leftKeys, rows);
    }

    JoinKeys ofRight(Batch rows) {
        return keys(rightKeys, rows);
    }

    private JoinKeys keys(List<Expression> values, Batch rows) {
        RowErrors errors = new RowErrors();
        Column[] columns =
                values.stream().map(value -> value.evaluate(rows, errors)).toArray(Column[]::new);
        errors.throwFirst(rows);
        boolean[] unmatchable = new boolean[rows.size()];
        for (int key = 0; key < columns.length; key++) {
            if (!matchesNull.get(key)) {
                markNulls(columns[key], unmatchable);
            }
        }
        return new JoinKeys(HashedKeys.of(encoder.encode(columns, rows.size())), unmatchable);
    }

    private static void markNulls(Column column, boolean[] marks) {
        for (int row = 0; row < marks.length; row++) {
            marks[row] |= column.isNull(row);
        }
    }
}

package dev.ladle.dataservice.step;

import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.hash.KeyTable;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.RowErrors;
import java.util.Arrays;
import java.util.List;

/** Some rows of a join's second stream, chained by key. Pairs come out in the order of the first stream. */
final class JoinBlock {
    private static final int NO_ROW = -1;

    private final Joining join;
    private final JoinCondition condition;
    private final Batch rows;
    private final KeyTable table = new KeyTable();
    private final int[] firstOfKey;
    private final int[] nextOfKey;
    private final boolean[] used;
    private final int[] lefts;
    private final int[] rights;
    private int pairs;

    JoinBlock(List<Batch> batches, Joining join) {
        this.join = join;
        condition = join.condition();
        rows = batches.isEmpty() ? new BatchBuilder(condition.right, 0).build() : Batch.concat(batches);
        JoinCondition.JoinKeys keys = condition.ofRight(rows);
        int[] numbers = table.add(keys.hashed());
        firstOfKey = new int[table.size()];
        nextOfKey = new int[rows.size()];
        Arrays.fill(firstOfKey, NO_ROW);
        for (int row = rows.size() - 1; row >= 0; row--) {
            if (!keys.unmatchable()[row]) {
                nextOfKey[row] = firstOfKey[numbers[row]];
                firstOfKey[numbers[row]] = row;
            }
        }
        used = new boolean[rows.size()];
        lefts = new int[join.context().batchSize()];
        rights = new int[lefts.length];
    }

    /** Emits the pairs that meet the condition and notes their rows in {@code matched}; if {@code pads}, also the lone rows. */
    void probe(Batch left, long[] matched, boolean pads) {
        int[] numbers = table.find(condition.ofLeft(left).hashed());
        for (int row = 0; row < numbers.length; row++) {
            int first = numbers[row] == KeyTable.ABSENT ? NO_ROW : firstOfKey[numbers[row]];
            for (int other = first; other != NO_ROW; other = nextOfKey[other]) {
                pair(left, row, other, matched);
            }
            if (pads && (first == NO_ROW || condition.rest().isPresent())) {
                pair(left, row, NO_ROW, matched);
            }
        }
        flush(left, matched);
    }

    void emitUnmatched() {
        Batch nothing = new BatchBuilder(condition.left, 0).build();
        Selection lone = Selection.all(used.length).where(row -> !used[row]);
        Arrays.fill(lefts, NO_ROW);
        for (int from = 0; from < lone.count(); from += rights.length) {
            int count = Math.min(rights.length, lone.count() - from);
            System.arraycopy(lone.rows(), from, rights, 0, count);
            join.out().emit(paired(nothing, count));
        }
    }

    private void pair(Batch left, int row, int other, long[] matched) {
        lefts[pairs] = row;
        rights[pairs++] = other;
        if (pairs == lefts.length) {
            flush(left, matched);
        }
    }

    /** A row's pairing with no row follows all its others, and is kept if none of them was. */
    private void flush(Batch left, long[] matched) {
        join.context().checkpoint();
        Batch candidates = paired(left, pairs);
        RowErrors errors = new RowErrors();
        Selection real = Selection.all(pairs).where(pair -> rights[pair] != NO_ROW);
        Selection met = condition.rest().orElse(RowTest.ALWAYS).select(candidates, real, errors);
        errors.throwFirst(candidates);
        boolean[] kept = new boolean[pairs];
        for (int i = 0; i < met.count(); i++) {
            int pair = met.rows()[i];
            kept[pair] = true;
            matched[lefts[pair]] = 1;
            used[rights[pair]] = true;
        }
        Selection result =
                Selection.all(pairs).where(pair -> kept[pair] || (rights[pair] == NO_ROW && matched[lefts[pair]] == 0));
        pairs = 0;
        join.out().emit(result.from(candidates));
    }

    private Batch paired(Batch left, int count) {
        return left.take(lefts, count)
                .plus(condition.joined, rows.take(rights, count).compact());
    }
}

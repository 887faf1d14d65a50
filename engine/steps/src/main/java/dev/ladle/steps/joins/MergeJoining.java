package dev.ladle.steps.joins;

import dev.ladle.engine.order.Keys;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;

/** A running Merge join. */
final class MergeJoining {
    private final MergeJoin.Type type;
    private final SortedInput left;
    private final SortedInput right;
    private final StepContext context;
    private final JoinedPairs pairs;

    MergeJoining(MergeJoin.Type type, SortedInput left, SortedInput right, StepContext context, Output out) {
        this.type = type;
        this.left = left;
        this.right = right;
        this.context = context;
        pairs = new JoinedPairs(left.schema().plus(right.schema().fields()), context.batchSize(), out);
    }

    /** Reads both inputs to the end even when nothing more can match, since a row out of order might have. */
    void run() {
        while (!left.hasEnded() || !right.hasEnded()) {
            pairs.from(left.rows(), right.rows());
            if (left.hasEnded() || right.hasEnded()) {
                passUnmatched();
            } else if (!joinWithinBatches()) {
                joinKeyAcrossBatches();
            }
            pairs.flush();
            left.advance();
            right.advance();
        }
    }

    private void passUnmatched() {
        for (int row = left.row(); type.keepsLeft() && row < left.rows().size(); row++) {
            pairs.add(row, JoinedPairs.NO_ROW);
        }
        for (int row = right.row(); type.keepsRight() && row < right.rows().size(); row++) {
            pairs.add(JoinedPairs.NO_ROW, row);
        }
        left.moveTo(left.rows().size());
        right.moveTo(right.rows().size());
    }

    /** Joins until a batch is used up. False if it stops at a matching key that may go on in a next batch. */
    private boolean joinWithinBatches() {
        while (!left.isPastBatch() && !right.isPastBatch()) {
            int order = left.keys().compare(left.row(), right.keys(), right.row());
            if (order < 0) {
                if (type.keepsLeft()) {
                    pairs.add(left.row(), JoinedPairs.NO_ROW);
                }
                left.moveTo(left.row() + 1);
            } else if (order > 0) {
                if (type.keepsRight()) {
                    pairs.add(JoinedPairs.NO_ROW, right.row());
                }
                right.moveTo(right.row() + 1);
            } else if (!joinKey()) {
                return false;
            }
        }
        return true;
    }

    private boolean joinKey() {
        int leftEnd = left.endOfKey(right.keys(), right.row());
        int rightEnd = right.endOfKey(left.keys(), left.row());
        if (leftEnd == left.rows().size() || rightEnd == right.rows().size()) {
            return false;
        }
        for (int row = left.row(); row < leftEnd; row++) {
            pairs.addEach(row, right.row(), rightEnd);
        }
        left.moveTo(leftEnd);
        right.moveTo(rightEnd);
        return true;
    }

    /** Keeps the right's rows of the key, and replays them for each of the left's. */
    private void joinKeyAcrossBatches() {
        Keys key = right.keys();
        int keyRow = right.row();
        try (ReplayedRows matches = new ReplayedRows(context.memory(), context.batchSize())) {
            forRowsOfKey(
                    right, key, keyRow, (from, to) -> matches.add(right.rows().slice(from, to)));
            forRowsOfKey(left, key, keyRow, (from, to) -> {
                for (int row = from; row < to; row++) {
                    for (Batch rows : matches.read()) {
                        pairs.from(left.rows(), rows);
                        pairs.addEach(row, 0, rows.size());
                    }
                }
            });
        }
    }

    private interface RowRange {
        void accept(int from, int to);
    }

    private void forRowsOfKey(SortedInput input, Keys key, int keyRow, RowRange action) {
        for (int end = input.endOfKey(key, keyRow); end > input.row(); end = input.endOfKey(key, keyRow)) {
            action.accept(input.row(), end);
            input.moveTo(end);
            pairs.flush();
            input.advance();
        }
    }
}

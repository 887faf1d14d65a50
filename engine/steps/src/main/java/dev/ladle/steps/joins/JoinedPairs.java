package dev.ladle.steps.joins;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.step.Output;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects pairs of row numbers from two batches, and has any free core gather the joined rows. */
final class JoinedPairs {
    /** In place of a row: nulls. */
    static final int NO_ROW = -1;

    private final Schema output;
    private final Output out;
    private final int[] leftRows;
    private final int[] rightRows;
    private int count;
    private @Nullable Batch left;
    private @Nullable Batch right;

    JoinedPairs(Schema output, int batchSize, Output out) {
        this.output = output;
        this.out = out;
        leftRows = new int[batchSize];
        rightRows = new int[batchSize];
    }

    /** Says which batches the next pairs are from. */
    void from(Batch nextLeft, Batch nextRight) {
        if (!nextLeft.equals(left) || !nextRight.equals(right)) {
            flush();
            left = nextLeft;
            right = nextRight;
        }
    }

    void add(int leftRow, int rightRow) {
        leftRows[count] = leftRow;
        rightRows[count] = rightRow;
        if (++count == leftRows.length) {
            flush();
        }
    }

    void addEach(int leftRow, int rightFrom, int rightTo) {
        for (int rightRow = rightFrom; rightRow < rightTo; rightRow++) {
            add(leftRow, rightRow);
        }
    }

    void flush() {
        if (count > 0) {
            Batch first = requireNonNull(left);
            Batch second = requireNonNull(right);
            int[] firstRows = Arrays.copyOf(leftRows, count);
            int[] secondRows = Arrays.copyOf(rightRows, count);
            count = 0;
            out.emitLater(emitter -> emitter.emit(first.take(firstRows).plus(output, second.take(secondRows))));
        }
    }
}

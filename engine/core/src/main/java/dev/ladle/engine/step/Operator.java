package dev.ladle.engine.step;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.function.Function;

/** A running copy of a step, in one of two forms. What it opens it registers with {@link StepContext#own}. */
public sealed interface Operator {

    /** A step with no state and no I/O. The engine runs it on all cores, fused with its neighbours, and keeps the order. */
    @FunctionalInterface
    non-sealed interface RowByRow extends Operator {
        /** Called once, with the fields of the first rows to arrive; never if none do. */
        Kernel bind(Schema input);
    }

    /** A step that reads its input in order on a thread of its own, and may block. It is done when it returns. */
    @FunctionalInterface
    non-sealed interface InOrder extends Operator {
        void run(Input in, Output out) throws Exception;
    }

    /** The work of a {@link RowByRow} step, called from several threads at once. */
    @FunctionalInterface
    interface Kernel {
        void apply(Batch rows, Emitter out);
    }

    /** A kernel that gives one row for each row, and notes those that fail. */
    @FunctionalInterface
    interface Mapping {
        Batch apply(Batch rows, RowErrors errors);
    }

    static Operator rowByRow(RowByRow operator) {
        return operator;
    }

    static Operator inOrder(InOrder operator) {
        return operator;
    }

    static Operator mapping(Function<Schema, Mapping> bind) {
        return rowByRow(input -> {
            Mapping mapping = bind.apply(input);
            return (rows, out) -> {
                RowErrors errors = new RowErrors();
                out.emit(rows, mapping.apply(rows, errors), errors);
            };
        });
    }

    /** Runs a kernel on one batch after another, for a step that keeps a little state between them. */
    static Operator oneAtATime(RowByRow operator) {
        return inOrder((in, out) -> {
            Kernel kernel = null;
            for (Batch rows : in) {
                kernel = kernel == null ? operator.bind(rows.schema()) : kernel;
                kernel.apply(rows, out);
            }
        });
    }

    static Operator passThrough() {
        return rowByRow(input -> (rows, out) -> out.emit(rows));
    }
}

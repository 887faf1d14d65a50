package dev.ladle.steps.job;

import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.order.ValueOrder;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Cuts an executor's input into the groups that its runs are handed. */
final class RowGroups {
    private final StepContext context;
    private final long size;
    private final String field;
    private final long millis;
    private ResultRows.Builder collected = new ResultRows.Builder();
    private long count;
    private long since = System.nanoTime();
    private @Nullable Batch firstRow;
    private @Nullable Batch lastRow;

    record Group(ResultRows rows, Batch firstRow, Batch lastRow) {}

    /** A size goes before a field, and that before a time. With none of them, all rows are one group. */
    RowGroups(ExecutorSettings settings, StepContext context) {
        this.context = context;
        size = context.wholeNumber("number of rows for each run", settings.groupSize(), -1);
        field = size < 0 ? context.expand(settings.groupField()) : "";
        millis = size < 0 && field.isEmpty() ? context.wholeNumber("time to collect rows", settings.groupTime(), 0) : 0;
    }

    void add(Batch rows, Consumer<Group> complete) {
        if (!field.isEmpty()) {
            addByField(rows, complete);
            return;
        }
        if (millis > 0 && Duration.ofNanos(System.nanoTime() - since).toMillis() >= millis) {
            end(complete);
        }
        for (int from = 0; from < rows.size(); ) {
            int to = size > 0 ? from + (int) Math.min(rows.size() - from, size - count) : rows.size();
            collect(rows, from, to);
            if (count == size) {
                end(complete);
            }
            from = to;
        }
    }

    private void addByField(Batch rows, Consumer<Group> complete) {
        int index = rows.schema().require(field);
        ValueOrder order = ValueOrder.of(rows.schema().field(index), Conversions.of(context.variables()));
        Column keys = rows.column(index);
        if (lastRow != null && order.compare(lastRow.column(index), 0, keys, 0) != 0) {
            end(complete);
        }
        int from = 0;
        for (int row = 1; row < rows.size(); row++) {
            if (order.compare(keys, row - 1, keys, row) != 0) {
                collect(rows, from, row);
                end(complete);
                from = row;
            }
        }
        collect(rows, from, rows.size());
    }

    private void collect(Batch rows, int from, int to) {
        collected.add(rows.slice(from, to));
        firstRow = count == 0 ? rows.slice(from, from + 1) : firstRow;
        lastRow = rows.slice(to - 1, to);
        count += to - from;
    }

    /** Ends the group that is being collected, if it has any rows. */
    void end(Consumer<Group> complete) {
        if (count > 0) {
            since = System.nanoTime();
            complete.accept(
                    new Group(collected.build(), Objects.requireNonNull(firstRow), Objects.requireNonNull(lastRow)));
            collected = new ResultRows.Builder();
            count = 0;
        }
    }
}

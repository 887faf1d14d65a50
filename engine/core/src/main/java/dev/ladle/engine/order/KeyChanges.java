package dev.ladle.engine.order;

import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A batch, and the rows in it whose key differs from that of the row before. The first row of a stream is one of them.
 *
 * @param rows positioned by the rows that came before them
 */
public record KeyChanges(Batch rows, int[] starts) {
    /** Takes rows in stretches that end where the key changes, so that each key is whole within one stretch. */
    public interface Stretches {
        /** A row's group is how many times the key has changed since the stretch began. */
        void add(Batch rows, int[] groups);

        void end();
    }

    private record Prepared(KeyedRows batch, int[] starts) {}

    /** Reads all of an input whose first batch has been taken. {@code keyed} runs on all cores. */
    public static Source<KeyChanges> of(Batch first, Input rest, Function<Batch, KeyedRows> keyed) {
        Source<Prepared> batches = rest.prepared(first, rows -> {
            KeyedRows batch = keyed.apply(rows);
            return new Prepared(batch, startsWithin(batch.keys()));
        });
        return new Source<>() {
            private @Nullable Keys before;
            private long position;

            @Override
            public @Nullable KeyChanges next() {
                Prepared next = batches.next();
                if (next == null) {
                    return null;
                }
                Keys keys = next.batch().keys();
                boolean continues = before != null && keys.compare(0, before, before.size() - 1) == 0;
                Batch rows = next.batch().rows().at(position);
                before = keys;
                position += rows.size();
                return new KeyChanges(rows, Arrays.copyOfRange(next.starts(), continues ? 1 : 0, next.starts().length));
            }
        };
    }

    private static int[] startsWithin(Keys keys) {
        int[] starts = new int[keys.size()];
        int count = 1;
        for (int row = 1; row < starts.length; row++) {
            if (keys.compare(row, keys, row - 1) != 0) {
                starts[count++] = row;
            }
        }
        return Arrays.copyOf(starts, count);
    }

    /** Ends a stretch at the last change of key in each batch, so only the rows of one key ever wait for more. */
    public static void inStretches(Source<KeyChanges> stream, Stretches stretches) {
        for (KeyChanges batch : stream) {
            Batch rows = batch.rows();
            int cut = batch.starts().length == 0 ? 0 : batch.starts()[batch.starts().length - 1];
            if (cut > 0) {
                stretches.add(rows.slice(0, cut), batch.groupsBefore(cut));
            }
            if (batch.starts().length > 0 && rows.position() + cut > 0) {
                stretches.end();
            }
            stretches.add(rows.slice(cut, rows.size()), new int[rows.size() - cut]);
        }
        stretches.end();
    }

    private int[] groupsBefore(int cut) {
        int[] groups = new int[cut];
        int group = rows.position() == 0 ? 0 : 1;
        for (int i = 0; i + 1 < starts.length; i++) {
            Arrays.fill(groups, starts[i], starts[i + 1], group++);
        }
        return groups;
    }
}

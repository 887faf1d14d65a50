package dev.ladle.plugins.spark;

import dev.ladle.engine.order.KeyEncoder;
import dev.ladle.engine.order.Keys;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * The keys of a stream's rows, as the step that reads it compares them.
 *
 * @param exact whether values are equal only if they are the same, whatever the fields' orderings say
 */
record Keying(Schema compared, List<String> names, boolean exact, TaskSetup setup) implements Serializable {

    boolean isPossible() {
        return !names.isEmpty() && names.stream().allMatch(name -> compared.indexOf(name) >= 0);
    }

    /** Whether equal values of the two give equal keys. */
    boolean agreesWith(Keying other) {
        return kinds().equals(other.kinds());
    }

    private List<Field> kinds() {
        return names.stream()
                .map(compared::field)
                .map(field -> Field.of("", field.type()).withOrdering(field.ordering()))
                .toList();
    }

    /** A lazy value that does not parse counts as null here. The step itself reports it. */
    Function<Batch, Keys> open() {
        int[] columns = compared.require(names);
        KeyEncoder encoder = exact
                ? KeyEncoder.exact(compared, columns, setup.conversions())
                : KeyEncoder.of(compared, columns, setup.conversions());
        return rows -> {
            Column[] values = new Column[columns.length];
            Arrays.setAll(values, i -> rows.column(columns[i], new RowErrors()));
            return encoder.encode(values, rows.size());
        };
    }

    static long[] copy(Keys keys, int row) {
        return Arrays.copyOfRange(keys.words(), keys.starts()[row], keys.starts()[row + 1]);
    }

    static int compare(Keys keys, int row, long[] key) {
        return Arrays.compareUnsigned(keys.words(), keys.starts()[row], keys.starts()[row + 1], key, 0, key.length);
    }
}

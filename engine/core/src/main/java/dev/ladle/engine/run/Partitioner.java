package dev.ladle.engine.run;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ValueType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kettle's "remainder of division" method. Rows must land where Kettle put them, since partitions may be stored. */
final class Partitioner {
    private Partitioner() {}

    static List<Batch> split(Batch rows, String field, int partitions) {
        int index = rows.schema().require(field);
        ValueType type = rows.schema().field(index).type();
        Column keys = rows.column(index);
        int[] partitionOf = new int[rows.size()];
        int[] counts = new int[partitions];
        for (int row = 0; row < partitionOf.length; row++) {
            long key = type == ValueType.INTEGER && !keys.isNull(row)
                    ? ((LongColumn) keys).values()[row]
                    : hash(type, keys.value(type, row));
            partitionOf[row] = (int) Math.abs(key % partitions);
            counts[partitionOf[row]]++;
        }
        int[][] members = new int[partitions][];
        Arrays.setAll(members, partition -> new int[counts[partition]]);
        for (int row = partitionOf.length - 1; row >= 0; row--) {
            members[partitionOf[row]][--counts[partitionOf[row]]] = row;
        }
        List<Batch> parts = new ArrayList<>();
        for (int[] member : members) {
            parts.add(rows.take(member));
        }
        return parts;
    }

    private static int hash(ValueType type, @Nullable Object value) {
        return switch (value) {
            case null -> hashOfNull(type);
            case String text when text.isEmpty() -> hashOfNull(type);
            case Instant instant -> Long.hashCode(instant.toEpochMilli());
            case byte[] bytes -> Arrays.hashCode(bytes);
            default -> value.hashCode();
        };
    }

    private static int hashOfNull(ValueType type) {
        return switch (type) {
            case BOOLEAN -> 1;
            case DATE -> 2;
            case NUMBER -> 4;
            case STRING -> 8;
            case INTEGER -> 16;
            case BIG_NUMBER -> 32;
            case BINARY -> 64;
            case TIMESTAMP -> 128;
            case INTERNET_ADDRESS -> 256;
            case NONE, SERIALIZABLE -> 0;
        };
    }
}

package dev.ladle.engine.hash;

import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.SpillFile;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rows on disk, split by the hash of their keys. A written batch adds one batch to each partition that it has rows for. */
public final class Partitions implements AutoCloseable {
    public static final int COUNT = 16;

    /** Assigned to a row that goes to no partition. */
    public static final int NONE = -1;

    private final @Nullable SpillFile[] files = new SpillFile[COUNT];
    private final Memory memory;
    private final int level;

    /** @param level how often the rows have been split before; each level splits them another way */
    public Partitions(Memory memory, int level) {
        this.memory = memory;
        this.level = level;
    }

    /** The partition of each row whose number is {@link KeyTable#ABSENT}. */
    public int[] assign(HashedKeys keys, int[] numbers) {
        int[] partitions = new int[numbers.length];
        for (int row = 0; row < numbers.length; row++) {
            partitions[row] = numbers[row] == KeyTable.ABSENT
                    ? (int) HashedKeys.mix(keys.hashes()[row] + level) & (COUNT - 1)
                    : NONE;
        }
        return partitions;
    }

    public void write(Batch rows, int[] partitions) {
        int[][] members = new int[COUNT][rows.size()];
        int[] counts = new int[COUNT];
        for (int row = 0; row < partitions.length; row++) {
            if (partitions[row] != NONE) {
                members[partitions[row]][counts[partitions[row]]++] = row;
            }
        }
        for (int partition = 0; partition < COUNT; partition++) {
            if (counts[partition] > 0) {
                write(partition, rows.take(members[partition], counts[partition]));
            }
        }
    }

    public void write(int partition, Batch rows) {
        SpillFile file = files[partition];
        if (file == null) {
            file = memory.newSpillFile();
            files[partition] = file;
        }
        file.write(rows);
    }

    public boolean isEmpty() {
        return Arrays.stream(files).allMatch(Objects::isNull);
    }

    /** The batches of a partition, as they were written. It can be read once, and its disk space is then freed. */
    public Source<Batch> read(int partition) {
        SpillFile file = files[partition];
        if (file == null) {
            return () -> null;
        }
        Source<Batch> batches = file.read();
        return () -> {
            Batch next = batches.next();
            if (next == null) {
                file.close();
            }
            return next;
        };
    }

    @Override
    public void close() {
        Arrays.stream(files).filter(Objects::nonNull).forEach(SpillFile::close);
    }
}

package dev.ladle.engine.text;

import dev.ladle.engine.value.TextColumn;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.WeakHashMap;

/** Finds the file and line of any text that still points into the buffer it was read into, and forgets with the buffer. */
final class Origins {
    private final Map<byte[], NavigableMap<Integer, Block>> byBuffer = new WeakHashMap<>();

    private record Block(String file, int[] starts, long[] lines, int size) {
        String placeOf(int position) {
            int found = Arrays.binarySearch(starts, 0, size, position);
            return RecordBlock.place(file, lines[found >= 0 ? found : -found - 2]);
        }
    }

    synchronized void add(RecordBlock block) {
        TextColumn records = block.records();
        byBuffer.computeIfAbsent(records.data(), _ -> new TreeMap<>())
                .put(records.starts()[0], new Block(block.file(), records.starts(), block.lines(), block.size()));
    }

    synchronized Optional<String> placeOf(TextColumn text, int row) {
        int position = text.starts()[row];
        return Optional.ofNullable(byBuffer.get(text.data()))
                .map(blocks -> blocks.floorEntry(position))
                .map(block -> block.getValue().placeOf(position));
    }
}

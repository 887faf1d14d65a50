package dev.ladle.engine.order;

/**
 * The keys of a batch's rows as strings of 64-bit words, made by a {@link KeyEncoder}. Unsigned word order is key order,
 * and no key is the beginning of another, so sorting, hashing and joining need to know nothing of types.
 *
 * @param starts where each row's words begin, and then where the last row's end
 */
public record Keys(long[] words, int[] starts) {
    public int size() {
        return starts.length - 1;
    }

    /** In words; at least one. */
    public int length(int row) {
        return starts[row + 1] - starts[row];
    }

    public int compare(int row, Keys other, int otherRow) {
        int otherAt = other.starts[otherRow];
        for (int at = starts[row], end = starts[row + 1]; at < end; at++, otherAt++) {
            if (words[at] != other.words[otherAt]) {
                return Long.compareUnsigned(words[at], other.words[otherAt]);
            }
        }
        return 0;
    }

    public long bytes() {
        return 8L * words.length + 4L * starts.length;
    }
}

package dev.ladle.engine.hash;

import dev.ladle.engine.order.Keys;
import java.util.Arrays;

/**
 * The one hash table: it numbers keys from 0, in the order in which they are first added. Any number of threads may
 * {@link #find} while none adds.
 */
public final class KeyTable {
    /** The number of a key that is not in the table. */
    public static final int ABSENT = -1;

    /**
     * Two longs a slot: the hash; then where the key's words begin and its number plus one, or 0 if the slot is free. A
     * key of one word is told by its hash alone, and has its words at 0.
     */
    private long[] slots = new long[64];

    private long[] words = new long[32];
    private int usedWords = 1;
    private int size;

    public int size() {
        return size;
    }

    public long bytes() {
        return 8L * (slots.length + words.length);
    }

    /** The number of each row's key, adding those that are new. */
    public int[] add(HashedKeys keys) {
        int[] numbers = find(keys);
        for (int row = 0; row < numbers.length; row++) {
            if (numbers[row] == ABSENT) {
                numbers[row] = add(keys.keys(), row, keys.hashes()[row]);
            }
        }
        return numbers;
    }

    /** The number of each row's key, or {@link #ABSENT}. */
    public int[] find(HashedKeys hashed) {
        long[] hashes = hashed.hashes();
        Keys keys = hashed.keys();
        // Each pass makes one read a row that does not wait for the last, so that their cache misses overlap.
        long[] entries = firstEntries(hashes);
        followHashes(hashes, entries);
        int[] numbers = new int[hashes.length];
        for (int row = 0; row < numbers.length; row++) {
            long entry = entries[row];
            if (entry != 0 && !holds(entry, keys, row)) {
                entry = slots[slotOf(keys, row, hashes[row]) + 1];
            }
            numbers[row] = (int) entry - 1;
        }
        return numbers;
    }

    private long[] firstEntries(long[] hashes) {
        long[] entries = new long[hashes.length];
        for (int row = 0; row < hashes.length; row++) {
            entries[row] = slots[home(hashes[row]) + 1];
        }
        return entries;
    }

    /** Moves each row on to the first entry with its hash, or to a free one. */
    private void followHashes(long[] hashes, long[] entries) {
        for (int row = 0; row < hashes.length; row++) {
            for (int slot = home(hashes[row]); entries[row] != 0 && slots[slot] != hashes[row]; ) {
                slot = after(slot);
                entries[row] = slots[slot + 1];
            }
        }
    }

    private int add(Keys keys, int row, long hash) {
        int slot = slotOf(keys, row, hash);
        if (slots[slot + 1] != 0) {
            return (int) slots[slot + 1] - 1;
        }
        slots[slot] = hash;
        slots[slot + 1] = (long) keep(keys, row) << 32 | ++size;
        if (size > slots.length / 4) {
            grow();
        }
        return size - 1;
    }

    private int keep(Keys keys, int row) {
        int length = keys.length(row);
        if (length == 1) {
            return 0;
        }
        if (usedWords + length > words.length) {
            words = Arrays.copyOf(words, Math.max(usedWords + length, words.length + words.length / 2));
        }
        System.arraycopy(keys.words(), keys.starts()[row], words, usedWords, length);
        usedWords += length;
        return usedWords - length;
    }

    /** The key's slot, or the free one where it belongs. */
    private int slotOf(Keys keys, int row, long hash) {
        int slot = home(hash);
        while (slots[slot + 1] != 0 && !(slots[slot] == hash && holds(slots[slot + 1], keys, row))) {
            slot = after(slot);
        }
        return slot;
    }

    /** Whether an entry that has the key's hash has the key. */
    private boolean holds(long entry, Keys keys, int row) {
        int kept = (int) (entry >>> 32);
        int length = keys.length(row);
        if (kept == 0 || length == 1) {
            return kept == 0 && length == 1;
        }
        int start = keys.starts()[row];
        for (int i = 0; i < length; i++) {
            if (words[kept + i] != keys.words()[start + i]) {
                return false;
            }
        }
        return true;
    }

    private int home(long hash) {
        return (int) hash & (slots.length - 2);
    }

    private int after(int slot) {
        return (slot + 2) & (slots.length - 2);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int slot = home(old[from]);
                while (slots[slot + 1] != 0) {
                    slot = after(slot);
                }
                slots[slot] = old[from];
                slots[slot + 1] = old[from + 1];
            }
        }
    }
}

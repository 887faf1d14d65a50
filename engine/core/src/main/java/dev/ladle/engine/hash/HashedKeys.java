package dev.ladle.engine.hash;

import dev.ladle.engine.order.Keys;

/** Keys with a hash for each. Keys of one word, such as most Integers, never share a hash. */
public record HashedKeys(Keys keys, long[] hashes) {
    /** Differs between runs, so that no file can be made to collide. No result depends on it. */
    private static final long SEED = mix(System.nanoTime());

    public static HashedKeys of(Keys keys) {
        long[] words = keys.words();
        int[] starts = keys.starts();
        long[] hashes = new long[keys.size()];
        for (int row = 0; row < hashes.length; row++) {
            long hash = SEED;
            for (int at = starts[row]; at < starts[row + 1]; at++) {
                hash = mix(hash ^ words[at]);
            }
            hashes[row] = hash;
        }
        return new HashedKeys(keys, hashes);
    }

    /** One to one. */
    static long mix(long word) {
        long mixed = (word ^ (word >>> 32)) * 0xD6E8FEB86659FD93L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }
}

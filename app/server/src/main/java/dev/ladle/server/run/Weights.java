package dev.ladle.server.run;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.value.Batch;

/** Guesses at the bytes that a kept run holds. */
final class Weights {
    private static final int PER_OBJECT = 200;
    /** The rest of a result's rows lie on the disk. */
    private static final long MOST_FOR_ROWS = 8 << 20;

    private Weights() {}

    static long of(String text) {
        return PER_OBJECT + (long) text.length();
    }

    static long of(Result result) {
        long rows = 0;
        for (Batch batch : result.rows()) {
            rows += batch.bytes();
            if (rows >= MOST_FOR_ROWS) {
                break;
            }
        }
        return rows + result.files().stream().mapToLong(file -> of(file.url())).sum();
    }
}

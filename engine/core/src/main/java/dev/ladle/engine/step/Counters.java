package dev.ladle.engine.step;

import java.util.concurrent.atomic.LongAdder;

/** Kettle's I, O and U: rows read from, written to and updated in a file or database. The engine counts the rest. */
public record Counters(LongAdder input, LongAdder output, LongAdder updated) {
    public Counters() {
        this(new LongAdder(), new LongAdder(), new LongAdder());
    }
}

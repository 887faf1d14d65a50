package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;

/** Settings that can find their fields by looking at a file or a database. Get Fields calls it; checks never do. */
public interface Discovering {
    /** Reads but changes nothing. May block, and should end when the thread is interrupted. */
    Schema discover(Environment environment) throws Exception;
}

package dev.ladle.cli;

import dev.ladle.engine.check.Remark;

/** Something that keeps a file from running here, and where it is mended. */
record Problem(Cause cause, Remark remark) {
    enum Cause {
        /** The file itself, or the place of one that it calls. */
        FILE,
        /** A variable, driver, JNDI source or plugin that this machine needs, often for many files. */
        SETUP,
        /** A called file needs something that Ladle lacks. */
        LACK_IN_CALLED_FILE
    }

    Problem(Cause cause, String message) {
        this(cause, new Remark("", message));
    }

    @Override
    public String toString() {
        return remark.toString();
    }
}

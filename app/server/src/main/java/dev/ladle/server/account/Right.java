package dev.ladle.server.account;

/** What may be done with a folder or an object. A right on a folder holds for all that is in it. */
public enum Right {
    /** Open the file, and see its history. */
    READ,
    /** Run it, and query its data services. */
    EXECUTE,
    /** Save, move and trash it. Includes reading. */
    WRITE;

    boolean includes(Right other) {
        return this == other || (this == WRITE && other == READ);
    }
}

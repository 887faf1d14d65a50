package dev.ladle.engine.function;

/** Thrown by the body of a {@link Boxed} function that has no result for a value. The message follows the quoted value. */
public final class BadArgument extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int index;

    public BadArgument(int index, String message) {
        super(message, null, false, false);
        this.index = index;
    }

    int index() {
        return index;
    }
}

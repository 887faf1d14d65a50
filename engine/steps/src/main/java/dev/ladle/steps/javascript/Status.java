package dev.ladle.steps.javascript;

import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;

/** The values of {@code trans_Status}. */
enum Status {
    CONTINUE(0),
    SKIP(1),
    ABORT(-1),
    ERROR(-2);

    private final int code;

    Status(int code) {
        this.code = code;
    }

    static void define(ScriptScope scope) {
        for (Status status : values()) {
            scope.put(status + "_TRANSFORMATION", status.code);
        }
    }

    /** As in Kettle, any other number drops the row. */
    static Status of(@Nullable Object value) {
        int code = (int) Context.toNumber(value);
        return code == CONTINUE.code ? CONTINUE : code == ABORT.code ? ABORT : code == ERROR.code ? ERROR : SKIP;
    }
}

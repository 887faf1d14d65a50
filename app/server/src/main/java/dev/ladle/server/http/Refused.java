package dev.ladle.server.http;

import dev.ladle.engine.LadleException;

/** A request is not carried out, and is answered with this status and message. */
public final class Refused extends LadleException {
    private static final long serialVersionUID = 1;

    private final int status;

    public Refused(int status, String message) {
        super(message);
        this.status = status;
    }

    public int status() {
        return status;
    }
}

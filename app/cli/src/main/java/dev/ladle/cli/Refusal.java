package dev.ladle.cli;

import dev.ladle.engine.LadleException;

/** A command cannot begin its work, and ends with this message and code. */
final class Refusal extends LadleException {
    private static final long serialVersionUID = 1;

    final int exitCode;

    Refusal(int exitCode, String message) {
        super(message);
        this.exitCode = exitCode;
    }
}

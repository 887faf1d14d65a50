package dev.ladle.engine.run;

/** Where on a step a tap listens. */
public enum Port {
    INPUT,
    OUTPUT,
    /** The rows that go down the error hop. */
    ERRORS
}

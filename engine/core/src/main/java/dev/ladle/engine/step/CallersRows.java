package dev.ladle.engine.step;

/** Settings of a step that puts out a caller's rows, which may have more fields than the step lists. */
public interface CallersRows {}

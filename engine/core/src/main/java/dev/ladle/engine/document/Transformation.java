package dev.ladle.engine.document;

/** A transformation, as an immutable value. */
public final class Transformation {}

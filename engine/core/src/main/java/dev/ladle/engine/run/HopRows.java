package dev.ladle.engine.run;

/** The rows that a hop has carried so far, and those of them that still wait in it. */
public record HopRows(String from, String to, long rows, long waiting) {}

package dev.ladle.engine.step;

/** Settings of a step that puts the rows of its hops side by side, where others merge them. Its fields are those of all. */
public interface JoinsInputs {}

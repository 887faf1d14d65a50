package dev.ladle.engine.value;

/**
 * A text that its field's mask does not fit.
 *
 * @param field with the type that the text was to become
 * @param offset where in the text the reading stopped, from 0
 */
public record Mismatch(Field field, String text, String mask, int offset) {}

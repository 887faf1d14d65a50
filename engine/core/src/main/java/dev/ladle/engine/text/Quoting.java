package dev.ladle.engine.text;

/** When a value is written in enclosures. An empty one never is. */
public enum Quoting {
    NEVER,
    /** If it holds the separator, the enclosure or, where there is a separator, a line break. */
    WHEN_NEEDED,
    /** If it holds the separator or the enclosure: for text that is not a line of a file. */
    WHEN_IT_HOLDS_MARKS,
    ALWAYS
}

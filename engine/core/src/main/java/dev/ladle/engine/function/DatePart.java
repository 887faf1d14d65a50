package dev.ladle.engine.function;

/** A number that can be read off a date. All but the hour, minute and second count from 1. */
public enum DatePart {
    YEAR,
    /** The year that the {@link #ISO_WEEK} belongs to. */
    ISO_YEAR,
    QUARTER,
    MONTH,
    /** By the rules of the locale. */
    WEEK,
    ISO_WEEK,
    DAY_OF_YEAR,
    DAY_OF_MONTH,
    /** Sunday is 1. */
    DAY_OF_WEEK,
    HOUR,
    MINUTE,
    SECOND
}

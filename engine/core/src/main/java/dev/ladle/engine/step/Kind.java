package dev.ladle.engine.step;

/** What a setting means: this chooses its editor, its checks, and whether it follows a rename. */
public enum Kind {
    /** Text taken as it is. */
    TEXT,
    /** Text in which the step expands variables. */
    VARIABLE_TEXT,
    /** Several lines of text. */
    LONG_TEXT,
    SQL,
    /** A script, which like the two kinds below gets a code editor that completes the input's fields. */
    JAVASCRIPT,
    /** A Java class body or expression. */
    JAVA,
    /** A spreadsheet formula, which names a field as {@code [field]}. */
    FORMULA,
    PASSWORD,
    /** A field of the main input. */
    FIELD,
    /** A field of the step named by the record's first {@link #INFO_STEP}. */
    FIRST_INFO_FIELD,
    /** A field of the step named by the record's second {@link #INFO_STEP}. */
    SECOND_INFO_FIELD,
    /** A field of the record's own {@link #INFO_STEP}: in a table, that of its row. */
    INFO_FIELD,
    /** In a list: fields, with commas between them, of the step at the same place in a list of {@link #INFO_STEP}. */
    INFO_FIELDS,
    /** Offers the input's fields but may name another, such as one that an earlier row of the table made. */
    ANY_FIELD,
    /** The name of a field that the step makes. */
    NEW_FIELD,
    /** A step whose rows are read apart from the main input, through {@link Input#from}. */
    INFO_STEP,
    /** A step that gets rows through {@link Emitter#emitTo}. */
    TARGET_STEP,
    /** Any other step of the transformation. Naming it says nothing about a hop. */
    OTHER_STEP,
    /** The name of a database connection. */
    CONNECTION,
    /** A table of the record's {@link #CONNECTION}. */
    TABLE,
    /** A column of the record's {@link #TABLE}. Get Fields gives it the field's name. */
    COLUMN,
    /** Where in a document a value is. Get Fields fills it from {@link DiscoveringPaths}. */
    PATH,
    INPUT_FILE,
    OUTPUT_FILE,
    FOLDER,
    ENCODING,
    // Get Fields fills the kinds below, and components of type ValueType and Trim, from each field.
    MASK,
    LENGTH,
    PRECISION,
    DECIMAL_SYMBOL,
    GROUPING_SYMBOL,
    CURRENCY_SYMBOL;

    /** Whether every setting of this kind has its variables expanded. */
    public boolean expandsVariables() {
        return switch (this) {
            case VARIABLE_TEXT, SQL, CONNECTION, TABLE, INPUT_FILE, OUTPUT_FILE, FOLDER, ENCODING -> true;
            default -> false;
        };
    }

    /** Whether the setting names a field that the step reads. */
    public boolean readsField() {
        return switch (this) {
            case FIELD, ANY_FIELD, FIRST_INFO_FIELD, SECOND_INFO_FIELD, INFO_FIELD, INFO_FIELDS -> true;
            default -> false;
        };
    }
}

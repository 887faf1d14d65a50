package dev.ladle.engine.logtable;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;

/** What a column of a log table can hold. The constants are Kettle's ids. */
public enum LogField {
    ID_BATCH(ValueType.INTEGER),
    ID_JOB(ValueType.INTEGER),
    SEQ_NR(ValueType.INTEGER),
    CHANNEL_ID,
    TRANSNAME,
    JOBNAME,
    STEPNAME,
    JOBENTRYNAME,
    STEP_COPY(ValueType.INTEGER),
    COPY_NR(ValueType.INTEGER),
    STATUS,
    LINES_READ(ValueType.INTEGER),
    LINES_WRITTEN(ValueType.INTEGER),
    LINES_UPDATED(ValueType.INTEGER),
    LINES_INPUT(ValueType.INTEGER),
    LINES_OUTPUT(ValueType.INTEGER),
    LINES_REJECTED(ValueType.INTEGER),
    ERRORS(ValueType.INTEGER),
    STARTDATE(ValueType.DATE),
    ENDDATE(ValueType.DATE),
    LOGDATE(ValueType.DATE),
    LOG_DATE(ValueType.DATE),
    DEPDATE(ValueType.DATE),
    REPLAYDATE(ValueType.DATE),
    LOG_FIELD,
    EXECUTING_SERVER,
    EXECUTING_USER,
    START_JOB_ENTRY,
    CLIENT,
    INPUT_BUFFER_ROWS(ValueType.INTEGER),
    OUTPUT_BUFFER_ROWS(ValueType.INTEGER),
    LOGGING_OBJECT_TYPE,
    OBJECT_NAME,
    OBJECT_COPY,
    REPOSITORY_DIRECTORY,
    FILENAME,
    OBJECT_ID,
    OBJECT_REVISION,
    PARENT_CHANNEL_ID,
    ROOT_CHANNEL_ID,
    METRICS_DATE(ValueType.DATE),
    METRICS_CODE,
    METRICS_DESCRIPTION,
    METRICS_SUBJECT,
    METRICS_TYPE,
    METRICS_VALUE(ValueType.INTEGER),
    RESULT(ValueType.BOOLEAN),
    NR_RESULT_ROWS(ValueType.INTEGER),
    NR_RESULT_FILES(ValueType.INTEGER);

    private static final int TEXT_LENGTH = 255;
    private static final int LOG_LENGTH = 9_999_999;

    private final ValueType type;

    LogField() {
        this(ValueType.STRING);
    }

    LogField(ValueType type) {
        this.type = type;
    }

    Field named(String column) {
        Field field = Field.of(column, type);
        return type == ValueType.STRING ? field.withSize(this == LOG_FIELD ? LOG_LENGTH : TEXT_LENGTH, -1) : field;
    }

    boolean countsLines() {
        return name().startsWith("LINES_");
    }
}

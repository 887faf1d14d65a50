package dev.ladle.engine.logtable;

import dev.ladle.engine.call.Result;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values for one row of a log table. The table takes those that it has columns for. */
public final class LogRow {
    private final Map<LogField, Object> values = new EnumMap<>(LogField.class);

    /** Whole numbers are Longs, and dates Instants. */
    public LogRow with(LogField field, Object value) {
        values.put(field, value);
        return this;
    }

    public LogRow counting(Result.Lines lines, long errors) {
        return with(LogField.LINES_READ, lines.read())
                .with(LogField.LINES_WRITTEN, lines.written())
                .with(LogField.LINES_UPDATED, lines.updated())
                .with(LogField.LINES_INPUT, lines.input())
                .with(LogField.LINES_OUTPUT, lines.output())
                .with(LogField.LINES_REJECTED, lines.rejected())
                .with(LogField.ERRORS, errors);
    }

    LogRow plus(LogRow more) {
        values.putAll(more.values);
        return this;
    }

    @Nullable
    Object get(LogField field) {
        return values.get(field);
    }
}

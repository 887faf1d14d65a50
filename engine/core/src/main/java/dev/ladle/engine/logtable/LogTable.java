package dev.ladle.engine.logtable;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.List;
import java.util.Optional;

/** The settings of one log table. {@link LogTableKind} reads and writes them. */
public record LogTable(
        @Setting(tag = "connection", label = "Connection", kind = Kind.CONNECTION)
        String connection,

        @Setting(tag = "schema", label = "Schema", kind = Kind.VARIABLE_TEXT)
        String schema,

        @Setting(tag = "table", label = "Table", kind = Kind.VARIABLE_TEXT)
        String table,

        @Setting(tag = "size_limit_lines", label = "Most lines in the log column", kind = Kind.VARIABLE_TEXT)
        String mostLines,

        @Setting(tag = "interval", label = "Seconds between updates", kind = Kind.VARIABLE_TEXT)
        String interval,

        @Setting(tag = "timeout_days", label = "Days to keep rows", kind = Kind.VARIABLE_TEXT)
        String timeoutDays,

        @Setting(tag = "field", label = "Columns") List<Column> columns) {

    /** The step is the one whose counter the column takes, in a transformation's own table. */
    public record Column(
            @Setting(tag = "id", label = "Content") String id,
            @Setting(tag = "enabled", label = "Write") boolean enabled,
            @Setting(tag = "name", label = "Column") String name,
            @Setting(tag = "subject", label = "Step") String step) {

        public LogField field() {
            return LogField.valueOf(id);
        }
    }

    /** Empty if the field is not written. */
    Optional<Column> column(LogField field) {
        return written().stream().filter(column -> column.field() == field).findFirst();
    }

    List<Column> written() {
        return columns.stream().filter(Column::enabled).toList();
    }
}

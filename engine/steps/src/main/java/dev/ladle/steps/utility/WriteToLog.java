package dev.ladle.steps.utility;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

@Step(
        id = "WriteToLog",
        title = "Write to log",
        folder = Folder.UTILITY,
        help = "Writes each row to the log, and passes it on.")
public record WriteToLog(
        @Setting(tag = "loglevel", label = "Log level", absent = "log_level_basic")
        Level level,

        @Setting(tag = "displayHeader", label = "Show field names", initial = "Y")
        boolean showNames,

        @Setting(tag = "limitRows", label = "Limit the rows")
        boolean limited,

        @Setting(tag = "limitRowsNumber", label = "Rows to log", appliesIf = "limited", absent = "5")
        long limit,

        @Setting(
                tag = "logmessage",
                label = "Message",
                kind = Kind.LONG_TEXT,
                help = "Written above each row. May hold variables.")
        String message,

        @Setting(tag = "fields/field", label = "Fields", help = "With none, all fields are written.")
        List<Logged> fields)
        implements PassesValues {

    public record Logged(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD)
            String name) {}

    /** This step spells the levels in its own way. */
    public enum Level implements Choice {
        NOTHING(LogLevel.NOTHING),
        ERROR(LogLevel.ERROR),
        MINIMAL(LogLevel.MINIMAL),
        BASIC(LogLevel.BASIC),
        DETAILED(LogLevel.DETAILED),
        DEBUG(LogLevel.DEBUG),
        ROWLEVEL(LogLevel.ROW);

        final LogLevel level;

        Level(LogLevel level) {
            this.level = level;
        }

        @Override
        public String code() {
            return "log_level_" + name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String label() {
            return level.label();
        }
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        RowText text = new RowText(Conversions.of(context.variables()));
        String heading = message.isEmpty() ? "" : context.expand(message) + "\n\n";
        // Kettle looks at the limit after it has written a row.
        long most = !context.log().shows(level.level) ? 0 : limited ? Math.max(1, limit) : Long.MAX_VALUE;
        return Operator.inOrder((in, out) -> {
            for (Batch rows : in) {
                int[] columns = columns(rows.schema());
                for (int row = 0; row < rows.size() && rows.position() + row < most; row++) {
                    context.log().write(level.level, entry(heading, rows, row, columns, text));
                }
                out.emit(rows);
            }
        });
    }

    private int[] columns(Schema input) {
        return fields.isEmpty()
                ? IntStream.range(0, input.size()).toArray()
                : input.require(fields.stream().map(Logged::name).toList());
    }

    private String entry(String heading, Batch rows, int row, int[] columns, RowText text) {
        StringBuilder entry = new StringBuilder("\n------------> Linenr ")
                .append(rows.position() + row + 1)
                .append("------------------------------\n")
                .append(heading);
        for (int column : columns) {
            entry.append(showNames ? rows.schema().field(column).name() + " = " : "");
            entry.append(text.of(rows, row, column)).append('\n');
        }
        return entry.append("\n====================").toString();
    }
}

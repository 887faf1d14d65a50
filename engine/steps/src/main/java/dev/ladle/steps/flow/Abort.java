package dev.ladle.steps.flow;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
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
import dev.ladle.steps.utility.RowText;
import java.util.List;

@Step(
        id = "Abort",
        title = "Abort",
        folder = Folder.FLOW,
        help = "Ends the run when more rows reach it than are allowed.")
public record Abort(
        @Setting(
                tag = "row_threshold",
                label = "Rows allowed",
                kind = Kind.VARIABLE_TEXT,
                initial = "0",
                help = "The row after these ends the run.")
        String threshold,

        @Setting(tag = "message", label = "Message", kind = Kind.VARIABLE_TEXT)
        String message,

        @Setting(tag = "always_log_rows", label = "Log every row")
        boolean logRows,

        @Setting(tag = "abort_option", formerly = "abort_with_error", label = "How to end")
        Ending ending)
        implements PassesValues {

    public enum Ending implements Choice {
        ABORT_WITH_ERROR("Abort and log as an error", "Y"),
        ABORT("Abort the running transformation", "N"),
        SAFE_STOP("Stop input processing");

        private final String label;
        private final String alias;

        Ending(String label) {
            this(label, "SAFE_STOP");
        }

        Ending(String label, String alias) {
            this.label = label;
            this.alias = alias;
        }

        @Override
        public String code() {
            return name();
        }

        @Override
        public String label() {
            return label;
        }

        @Override
        public List<String> aliases() {
            return List.of(alias);
        }
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        long allowed = Math.max(0, context.wholeNumber("number of rows allowed", threshold, 0));
        RowText text = new RowText(Conversions.of(context.variables()));
        return Operator.inOrder((in, out) -> {
            for (Batch rows : in) {
                long fatal = allowed - rows.position();
                for (int row = 0; logRows && row < Math.min(fatal, rows.size()); row++) {
                    context.log().minimal("Seen row nr " + (rows.position() + row + 1) + " : " + text.of(rows, row));
                }
                if (fatal < 0 || fatal >= rows.size()) {
                    out.emit(rows);
                    continue;
                }
                out.emit(ending == Ending.SAFE_STOP ? rows : rows.slice(0, (int) fatal + 1));
                String reason = "Row nr " + (allowed + 1) + " causing abort \"" + ending.label() + "\": "
                        + text.of(rows, (int) fatal) + "\n"
                        + (message.isEmpty()
                                ? "Aborting after having seen " + (allowed + 1) + " rows."
                                : context.expand(message));
                if (ending == Ending.ABORT_WITH_ERROR) {
                    throw new LadleException(reason);
                }
                context.log().error(reason);
                context.stopRun(ending == Ending.SAFE_STOP);
            }
        });
    }
}

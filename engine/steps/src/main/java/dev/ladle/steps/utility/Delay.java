package dev.ladle.steps.utility;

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
import java.time.Duration;
import java.time.temporal.ChronoUnit;

@Step(id = "Delay", title = "Delay row", folder = Folder.UTILITY, help = "Waits before it passes on each row.")
public record Delay(
        @Setting(tag = "timeout", label = "Wait", kind = Kind.VARIABLE_TEXT, initial = "1")
        String time,

        @Setting(tag = "scaletime", label = "Unit", absent = "seconds")
        Unit unit)
        implements PassesValues {

    public enum Unit implements Choice.Plain {
        MILLISECONDS(ChronoUnit.MILLIS),
        SECONDS(ChronoUnit.SECONDS),
        MINUTES(ChronoUnit.MINUTES),
        HOURS(ChronoUnit.HOURS);

        private final ChronoUnit length;

        Unit(ChronoUnit length) {
            this.length = length;
        }
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        Duration wait = Duration.of(context.wholeNumber("time to wait", time, 0), unit.length);
        return !wait.isPositive()
                ? Operator.passThrough()
                : Operator.inOrder((in, out) -> {
                    for (Batch rows : in) {
                        for (int row = 0; row < rows.size(); row++) {
                            context.sleep(wait);
                            out.emit(rows.slice(row, row + 1));
                        }
                    }
                });
    }

    @Override
    public boolean treatsRowsAlone() {
        return true;
    }
}

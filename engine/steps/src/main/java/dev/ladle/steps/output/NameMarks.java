package dev.ladle.steps.output;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.time.Instant;

/** What is added to the name of a file that is written. Nest it with an empty tag. */
public record NameMarks(
        @Setting(tag = "file/add_date", label = "Date", appliesIf = "!addsFormattedTime")
        boolean addsDate,

        @Setting(tag = "file/add_time", label = "Time", appliesIf = "!addsFormattedTime")
        boolean addsTime,

        @Setting(tag = "file/SpecifyFormat", label = "Date and time in a format")
        boolean addsFormattedTime,

        @Setting(
                tag = "file/date_time_format",
                label = "Format",
                appliesIf = "addsFormattedTime",
                suggestions = {"_yyyyMMdd_HHmmss", "_yyyy-MM-dd", "yyyyMMddHHmmss"})
        String timeFormat,

        @Setting(tag = "file/split", label = "Copy number") boolean addsCopy) {

    /** The marks as they are at this moment. */
    String text(StepContext context) {
        String mask = addsFormattedTime && !timeFormat.isEmpty()
                ? timeFormat
                : (addsDate ? "_yyyyMMdd" : "") + (addsTime ? "_HHmmss" : "");
        Field time = Field.of("the time in the file name", ValueType.DATE).withMask(mask);
        return (mask.isEmpty()
                        ? ""
                        : String.valueOf(Conversions.of(context.variables()).format(time, Instant.now())))
                + (addsCopy ? "_" + context.copy() : "");
    }
}

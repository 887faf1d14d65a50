package dev.ladle.jobs.files;

import static java.util.Objects.requireNonNull;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.files.FileOperations;
import java.time.Instant;

/** The date and time in a file's name. Kettle's entries spell the same settings in four ways. */
public sealed interface Stamp {
    boolean date();

    boolean time();

    boolean custom();

    String format();

    boolean beforeExtension();

    default String on(String name, Instant moment, Environment environment) {
        String text = custom() && !format().isEmpty()
                ? text(environment.expand(format()), moment, environment)
                : (date() ? text("_yyyyMMdd", moment, environment) : "")
                        + (time() ? text("_HHmmssSSS", moment, environment) : "");
        return beforeExtension() ? insert(name, text) : name + text;
    }

    /** A file beside {@code taken} that does not exist, named by the time. */
    static Location unique(Location taken, String mask, boolean beforeExtension, Environment environment) {
        Location file = taken;
        for (Instant moment = Instant.now(); file.exists(); moment = moment.plusMillis(1)) {
            String text = text(mask, moment, environment);
            file = FileOperations.inside(
                    FileOperations.parent(taken), beforeExtension ? insert(taken.name(), text) : taken.name() + text);
        }
        return file;
    }

    /** Where the extension of a path's last part starts; its length if there is none. */
    static int extensionStart(String name) {
        int dot = name.lastIndexOf('.');
        return dot > Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) ? dot : name.length();
    }

    private static String insert(String name, String text) {
        return new StringBuilder(name).insert(extensionStart(name), text).toString();
    }

    static String text(String mask, Instant moment, Environment environment) {
        Field field = Field.of("date", ValueType.DATE).withMask(mask);
        return requireNonNull(Conversions.of(environment.variables()).format(field, moment));
    }

    record OfTarget(
            @Setting(tag = "add_date", label = "Add the date", appliesIf = "!custom")
            boolean date,

            @Setting(tag = "add_time", label = "Add the time", appliesIf = "!custom")
            boolean time,

            @Setting(tag = "SpecifyFormat", label = "Add the date and time in a format")
            boolean custom,

            @Setting(tag = "date_time_format", label = "Format", appliesIf = "custom", suggestions = "_yyyyMMdd_HHmmss")
            String format,

            @Setting(tag = "AddDateBeforeExtension", label = "Put the date and time before the extension")
            boolean beforeExtension)
            implements Stamp {}

    record OfDiverted(
            @Setting(tag = "add_moved_date", label = "Add the date", appliesIf = "!custom")
            boolean date,

            @Setting(tag = "add_moved_time", label = "Add the time", appliesIf = "!custom")
            boolean time,

            @Setting(tag = "SpecifyMoveFormat", label = "Add the date and time in a format")
            boolean custom,

            @Setting(tag = "moved_date_time_format", label = "Format", appliesIf = "custom")
            String format,

            @Setting(tag = "AddMovedDateBeforeExtension", label = "Put the date and time before the extension")
            boolean beforeExtension)
            implements Stamp {}

    record OfDownload(
            @Setting(tag = "adddate", label = "Add the date", appliesIf = "!custom")
            boolean date,

            @Setting(tag = "addtime", label = "Add the time", appliesIf = "!custom")
            boolean time,

            @Setting(tag = "SpecifyFormat", label = "Add the date and time in a format")
            boolean custom,

            @Setting(tag = "date_time_format", label = "Format", appliesIf = "custom")
            String format,

            @Setting(tag = "AddDateBeforeExtension", label = "Put the date and time before the extension")
            boolean beforeExtension)
            implements Stamp {}

    record OfArchive(
            @Setting(tag = "adddate", label = "Add the date to the name", appliesIf = "!custom")
            boolean date,

            @Setting(tag = "addtime", label = "Add the time to the name", appliesIf = "!custom")
            boolean time,

            @Setting(tag = "SpecifyFormat", label = "Add the date and time in a format")
            boolean custom,

            @Setting(tag = "date_time_format", label = "Format", appliesIf = "custom", suggestions = "_yyyyMMdd_HHmmss")
            String format)
            implements Stamp {

        @Override
        public boolean beforeExtension() {
            return true;
        }
    }
}

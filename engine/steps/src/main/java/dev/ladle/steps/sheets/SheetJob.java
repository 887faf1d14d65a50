package dev.ladle.steps.sheets;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What either of the Excel steps asks to have written.
 *
 * @param fields gives the columns for an input; none means all of its fields
 * @param look only for Excel output, which also writes Booleans as text and always starts after the last row
 * @param headerOnTop whether the header takes the first row all the same, whatever a template has there
 */
public record SheetJob(
        SheetOptions options,
        boolean reusesFile,
        Function<Schema, List<SheetField>> fields,
        @Nullable SheetLook look,
        boolean headerOnTop) {
    static boolean isXlsx(Location file) {
        return file.name().toLowerCase(Locale.ROOT).matches(".*\\.xls[xm]");
    }

    /** Whether a {@link StreamedSheet} can do it. */
    public boolean streams(Location file, SheetTable table) {
        return look == null
                && !reusesFile
                && isXlsx(file)
                && options.isPlain()
                && table.fields().stream().allMatch(SheetField::isPlain);
    }
}

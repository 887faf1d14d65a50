package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The error handling of one step copy: it builds the rejected rows and holds the step to its limits. */
final class ErrorHop {
    final Target target;

    private final List<String> names;
    private final List<Field> fields;
    private final long maxErrors;
    private final long maxPercent;
    private final long minRows;
    private @Nullable Schema schema;
    private long rejected;
    private boolean reachedMinRows;

    ErrorHop(ErrorHandling settings, Target target, Environment step) {
        this.target = target;
        names = List.of(
                step.expand(settings.countField()),
                step.expand(settings.descriptionsField()),
                step.expand(settings.fieldsField()),
                step.expand(settings.codesField()));
        fields = settings.addedFields(step.variables());
        maxErrors = step.wholeNumber("maximum number of errors", settings.maxErrors(), 0);
        maxPercent = step.wholeNumber("maximum percentage of errors", settings.maxPercent(), 0);
        minRows = step.wholeNumber("minimum number of rows", settings.minPercentRows(), 0);
    }

    /** The failed rows of the input, with whichever of the four error fields are named. */
    Batch rows(Batch input, RowErrors errors) {
        Collection<RowError> all =
                errors.all().stream().map(errors::forErrorHop).toList();
        List<Column> columns = List.of(
                LongColumn.of(all.stream().mapToLong(RowError::count).toArray()),
                texts(all, RowError::message),
                texts(all, RowError::field),
                texts(all, error -> error.code().isEmpty() ? errors.code() : error.code()));
        List<Column> added = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            if (!names.get(i).isEmpty()) {
                added.add(columns.get(i));
            }
        }
        if (schema == null) {
            schema = input.schema().plus(fields);
        }
        return input.take(all.stream().mapToInt(RowError::row).toArray()).plus(schema, added.toArray(Column[]::new));
    }

    /** Applies the limits at each rejected row, as Kettle does, so that batches make no difference. */
    void count(long rowsBefore, RowErrors errors) {
        for (RowError error : errors.all()) {
            long read = rowsBefore + error.row() + 1;
            passed(read - 1);
            rejected++;
            if (maxErrors > 0 && rejected > maxErrors) {
                throw new LadleException("More than " + maxErrors + " rows were rejected. The last was "
                        + errors.place(error.row()).orElse("row " + read) + ", " + error.describe());
            }
            checkPercentage(read);
        }
    }

    /** The percentage is first looked at when the minimum number of rows has been read, whether or not that row failed. */
    void passed(long read) {
        if (!reachedMinRows && minRows > 0 && read >= minRows) {
            reachedMinRows = true;
            checkPercentage(minRows);
        }
    }

    private void checkPercentage(long read) {
        if (maxPercent > 0 && read >= minRows && 100 * rejected > maxPercent * read) {
            throw new LadleException(
                    rejected + " of " + read + " rows were rejected, which is more than " + maxPercent + "%.");
        }
    }

    /** What an error does not say is null, as in Kettle. */
    private static Column texts(Collection<RowError> errors, Function<RowError, String> text) {
        return TextColumn.of(errors.stream()
                .map(text)
                .map(said -> said.isEmpty() ? null : said)
                .toArray(String[]::new));
    }
}

package dev.ladle.steps.input;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.text.Compression;
import dev.ladle.engine.text.DelimitedTable;
import dev.ladle.engine.text.RecordReader;
import dev.ladle.steps.files.SplitsFiles;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/**
 * Divides a file of Text file input among a cluster's tasks.
 *
 * @param makesNulls as for {@link TextConversion}
 */
record TextCutter(TextFileInput settings, boolean makesNulls) implements SplitsFiles.Cutter {

    /** Empty if what becomes of a line depends on other lines. */
    static Optional<SplitsFiles.Cutter> of(TextFileInput settings, boolean makesNulls) {
        TextContent content = settings.content();
        boolean skipsNumbers = settings.rowNumber().enabled()
                && settings.errors().ignored()
                && settings.errors().skipsRows();
        boolean lineByLine = content.compression() == Compression.NONE
                && !content.footer()
                && !content.wrapped()
                && !content.paged()
                && settings.filters().isEmpty()
                && settings.limit() <= 0
                && !settings.repeats()
                && !skipsNumbers;
        return lineByLine ? Optional.of(new TextCutter(settings, makesNulls)) : Optional.empty();
    }

    @Override
    public List<TablePart> cut(StepContext context, Location file, long bytes) throws IOException {
        TextContent content = settings.content();
        try (RecordReader reader = content.open(file, context, context.batchSize())) {
            DelimitedTable table = TextStart.of(reader, settings, context).table();
            return TablePart.cut(reader, table, content.charset(context), bytes, context);
        }
    }

    @Override
    public Operator open(StepContext context, Location file, Serializable part) {
        return new TextReading(settings, makesNulls, List.of(file), Optional.of((TablePart) part), context);
    }
}

package dev.ladle.steps.input;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.StepContext;
import dev.ladle.steps.files.SplitsFiles;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;

/** Divides a CSV file among a cluster's tasks. */
record CsvCutter(CsvInput settings) implements SplitsFiles.Cutter {

    @Override
    public List<TablePart> cut(StepContext context, Location file, long bytes) throws IOException {
        return new CsvReading(settings, context).cut(file, bytes);
    }

    @Override
    public Operator open(StepContext context, Location file, Serializable part) {
        CsvReading reading = new CsvReading(settings, context);
        return Operator.inOrder((_, out) -> reading.read(file, (TablePart) part, out));
    }
}

package dev.ladle.steps.files;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A file to read, with the incoming row that named it; a row of no fields if the step lists the file itself. */
public record NamedFile(Location file, Batch row) {
    public static final Batch NO_ROW = new Batch(Schema.EMPTY, 1);

    public static List<NamedFile> listed(List<Location> files) {
        return files.stream().map(file -> new NamedFile(file, NO_ROW)).toList();
    }

    /** The files that a field names, as the rows come. They need not exist. */
    public static Source<NamedFile> namedBy(Input in, String field, Environment environment) {
        Source<Batch> rows = eachRow(in);
        return rows.map(
                row -> new NamedFile(FileList.locatedBy(row, row.schema().require(field), 0, environment), row));
    }

    /** The input in batches of one row. */
    public static Source<Batch> eachRow(Input in) {
        Deque<Batch> ahead = new ArrayDeque<>();
        return () -> {
            Batch rows = ahead.isEmpty() ? in.next() : null;
            for (int row = 0; rows != null && row < rows.size(); row++) {
                ahead.add(rows.slice(row, row + 1));
            }
            return ahead.poll();
        };
    }
}

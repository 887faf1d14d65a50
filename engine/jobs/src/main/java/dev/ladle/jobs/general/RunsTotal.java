package dev.ladle.jobs.general;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.ResultRows;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up the runs of an entry that runs for every row. */
final class RunsTotal {
    private final ResultRows.Builder rows = new ResultRows.Builder();
    private final Map<String, ResultFile> files = new LinkedHashMap<>();
    private Result.Lines lines = Result.Lines.NONE;
    private Result last;

    RunsTotal(Result before) {
        last = before;
        add(before);
    }

    RunsTotal add(Result result) {
        rows.addAll(result.rows());
        // Each run is handed the same files, and most give them back as they are.
        if (files.isEmpty() || !result.files().equals(last.files())) {
            result.files().forEach(file -> files.put(file.url(), file));
        }
        lines = lines.plus(result.lines());
        last = result;
        return this;
    }

    Result result() {
        return last.withRows(rows.build())
                .withFiles(List.copyOf(files.values()))
                .withLines(lines);
    }
}

package org.pentaho.di.core;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.script.JavaValues;
import dev.ladle.steps.script.RowWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.pentaho.di.core.row.RowMeta;

/** How an entry or a job has ended: {@code previous_result} in a script, which may change its rows and files. */
public final class Result {
    private static final int BATCH_ROWS = 4096;

    private final Environment environment;
    private final Supplier<String> logText;
    private final Map<String, ResultFile> files = new LinkedHashMap<>();
    private dev.ladle.engine.call.Result result;
    private List<RowMetaAndData> rows;

    public Result(dev.ladle.engine.call.Result result, Environment environment, Supplier<String> logText) {
        this.result = result;
        this.environment = environment;
        this.logText = logText;
        result.files().forEach(file -> files.put(file.url(), new ResultFile(file, environment)));
    }

    /** With what the code has changed. */
    public dev.ladle.engine.call.Result changed() {
        var withFiles = result.withFiles(List.of())
                .plusFiles(files.values().stream().map(ResultFile::noted).toList());
        return rows == null ? withFiles : withFiles.withRows(changedRows());
    }

    private ResultRows changedRows() {
        Conversions conversions = Conversions.of(environment.variables());
        ResultRows.Builder changed = new ResultRows.Builder();
        Schema schema = Schema.EMPTY;
        BatchBuilder batch = new BatchBuilder(schema, 0);
        // A script's list may hold anything.
        for (Object item : (List<?>) rows) {
            if (!(item instanceof RowMetaAndData row)) {
                throw new LadleException(
                        "The result row " + RowErrors.quote(String.valueOf(item)) + " is no RowMetaAndData.");
            }
            if (batch.size() == BATCH_ROWS || !row.getRowMeta().schema().equals(schema)) {
                changed.add(batch.build());
                schema = row.getRowMeta().schema();
                batch = new BatchBuilder(schema, 1);
            }
            batch.addRow(RowWriter.values(schema, row.getData(), conversions));
        }
        return changed.add(batch.build()).build();
    }

    public boolean getResult() {
        return result.success();
    }

    public long getNrErrors() {
        return result.errors();
    }

    public int getExitStatus() {
        return result.exitStatus();
    }

    public long getNrLinesInput() {
        return result.lines().input();
    }

    public long getNrLinesOutput() {
        return result.lines().output();
    }

    public long getNrLinesRead() {
        return result.lines().read();
    }

    public long getNrLinesWritten() {
        return result.lines().written();
    }

    public long getNrLinesUpdated() {
        return result.lines().updated();
    }

    public long getNrLinesRejected() {
        return result.lines().rejected();
    }

    public long getNrLinesDeleted() {
        return result.lines().deleted();
    }

    public long getNrFilesRetrieved() {
        return result.lines().filesRetrieved();
    }

    public void setExitStatus(int status) {
        result = result.withExitStatus(status);
    }

    public String getLogText() {
        return logText.get();
    }

    /** By their URLs. */
    public Map<String, ResultFile> getResultFiles() {
        return files;
    }

    public List<ResultFile> getResultFilesList() {
        return new ArrayList<>(files.values());
    }

    public List<RowMetaAndData> getRows() {
        if (rows == null) {
            rows = new ArrayList<>();
            Conversions conversions = Conversions.of(environment.variables());
            for (Batch batch : result.rows()) {
                RowMeta fields = new RowMeta(batch.schema(), conversions);
                for (int row = 0; row < batch.size(); row++) {
                    rows.add(new RowMetaAndData(fields, JavaValues.row(batch, row, 0)));
                }
            }
        }
        return rows;
    }

    public void setRows(List<RowMetaAndData> rows) {
        this.rows = rows == null ? new ArrayList<>() : rows;
    }
}

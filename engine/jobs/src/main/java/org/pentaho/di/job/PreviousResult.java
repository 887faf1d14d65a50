package org.pentaho.di.job;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.script.JavaValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pentaho.di.core.RowMetaAndData;
import org.pentaho.di.core.row.RowMeta;

/** The result of the entry before: {@code previous_result} in a script. */
public final class PreviousResult {
    private static final int BATCH_ROWS = 4096;

    private final Result result;
    private final EntryContext context;
    private List<RowMetaAndData> rows;
    private Map<String, ListedFile> files;

    public PreviousResult(Result result, EntryContext context) {
        this.result = result;
        this.context = context;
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

    public String getLogText() {
        return context.logText();
    }

    /** By their addresses. What a script removes is no longer listed for the next entry. */
    public Map<String, ListedFile> getResultFiles() {
        if (files == null) {
            files = new LinkedHashMap<>();
            result.files().forEach(file -> files.put(file.url(), new ListedFile(file, context)));
        }
        return files;
    }

    public List<ListedFile> getResultFilesList() {
        return new ArrayList<>(getResultFiles().values());
    }

    /** What a script does to the list, the next entry sees. */
    public List<RowMetaAndData> getRows() {
        if (rows == null) {
            rows = new ArrayList<>();
            for (Batch batch : result.rows()) {
                RowMeta fields = new RowMeta(batch.schema(), Conversions.of(context.variables()));
                IntStream.range(0, batch.size())
                        .forEach(row -> rows.add(new RowMetaAndData(fields, JavaValues.row(batch, row, 0))));
            }
        }
        return rows;
    }

    public void setRows(List<RowMetaAndData> rows) {
        this.rows = rows == null ? new ArrayList<>() : rows;
    }

    /** The result with the rows and files that the script has left. */
    public Result asChanged() {
        return result.withRows(rows == null ? result.rows() : changedRows())
                .withFiles(
                        files == null
                                ? result.files()
                                : files.values().stream().map(ListedFile::noted).toList());
    }

    private ResultRows changedRows() {
        Conversions conversions = Conversions.of(context.variables());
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
            batch.addRow(IntStream.range(0, row.size())
                    .mapToObj(column -> JavaValues.toEngine(
                            row.getData()[column],
                            row.getValueMeta(column).field().type(),
                            conversions))
                    .toList());
        }
        return changed.add(batch.build()).build();
    }
}

package org.pentaho.di.job;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.steps.script.JavaValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.pentaho.di.core.RowMetaAndData;
import org.pentaho.di.core.row.RowMeta;

/** The result of the entry before: {@code previous_result} in a script. */
public final class PreviousResult {
    private final Result result;
    private final EntryContext context;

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

    public List<ResultFile> getResultFilesList() {
        return result.files();
    }

    private List<RowMetaAndData> rows;

    public List<RowMetaAndData> getRows() {
        if (rows == null) {
            List<RowMetaAndData> all = new ArrayList<>();
            for (Batch batch : result.rows()) {
                RowMeta fields = new RowMeta(batch.schema(), Conversions.of(context.variables()));
                IntStream.range(0, batch.size())
                        .forEach(row -> all.add(new RowMetaAndData(fields, JavaValues.row(batch, row, 0))));
            }
            rows = Collections.unmodifiableList(all);
        }
        return rows;
    }
}

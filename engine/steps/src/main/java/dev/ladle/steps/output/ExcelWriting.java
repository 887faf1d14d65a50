package dev.ladle.steps.output;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.sheets.CellPlace;
import dev.ladle.steps.sheets.ColumnWidths;
import dev.ladle.steps.sheets.EditedSheet;
import dev.ladle.steps.sheets.SheetJob;
import dev.ladle.steps.sheets.SheetSink;
import dev.ladle.steps.sheets.SheetTable;
import dev.ladle.steps.sheets.StreamedSheet;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A running Excel writer or Excel output. Rows for a sheet that cannot be streamed wait in a queue, and the workbook is
 * opened only when all have come; so several steps can each add a sheet to one file.
 */
final class ExcelWriting implements Operator.InOrder {
    private final WorkbookTarget target;
    private final SheetJob job;
    private final StepContext context;
    private final String stem;
    private final String sheet;
    private final CellPlace start;
    private final FileClaims claims;
    private final long rowsPerFile;
    private @Nullable Batch leftOver;

    ExcelWriting(WorkbookTarget target, SheetJob job, StepContext context) {
        this.target = target;
        this.job = job;
        this.context = context;
        if (context.expand(target.name()).isBlank()) {
            throw new LadleException("No file is named.");
        }
        stem = context.expand(target.name()) + target.marks().text(context);
        sheet = job.options().name(context);
        start = CellPlace.of(context.expand(job.options().startingCell()));
        claims = FileClaims.of(context);
        rowsPerFile = target.splitEvery() > 0 && !job.options().appends() ? target.splitEvery() : Long.MAX_VALUE;
    }

    @Override
    public void run(Input in, Output out) throws IOException {
        leftOver = in.next();
        if (leftOver == null && (target.waitsForRows() || claims.isClaimed(file(0)))) {
            return;
        }
        Schema input = in.schema();
        SheetTable table = SheetTable.of(
                job.fields().apply(input),
                input,
                leftOver != null,
                job.look() != null,
                Conversions.of(context.variables()));
        int part = 0;
        do {
            Location file = file(part++);
            write(file, table, rowsOfOneFile(in, out));
            if (target.addsToResult()) {
                context.addResultFile(file.url());
            }
        } while (leftOver != null || (leftOver = in.next()) != null);
    }

    private Location file(int part) {
        String extension = context.expand(target.extension());
        return context.locate(
                stem + (target.splitEvery() > 0 ? "_" + part : "") + (extension.isEmpty() ? "" : "." + extension));
    }

    /** Passes the rows on as they are taken. */
    private Source<Batch> rowsOfOneFile(Input in, Output out) {
        long[] room = {rowsPerFile};
        return () -> {
            Batch next = room[0] == 0 ? null : Optional.ofNullable(leftOver).orElseGet(in::next);
            if (next == null) {
                return null;
            }
            Batch rows = next.slice(0, (int) Math.min(room[0], next.size()));
            leftOver = rows.size() < next.size() ? next.slice(rows.size(), next.size()) : null;
            room[0] -= rows.size();
            context.counters().output().add(rows.size());
            out.emit(rows);
            return rows;
        };
    }

    private void write(Location file, SheetTable table, Source<Batch> rows) throws IOException {
        if (leftOver != null) {
            claims.claim(file, context.name(), job.reusesFile());
        }
        boolean isClaimed = leftOver != null;
        if (target.createsFolder()) {
            file.createParentFolder();
        }
        if (!job.streams(file, table)) {
            edit(file, table, rows);
        } else if (job.options().fitsColumns()) {
            streamFitted(file, table, rows);
        } else {
            stream(file, table, null, rows);
        }
        if (isClaimed) {
            claims.committed(file, context.name());
        }
    }

    private void stream(Location file, SheetTable table, @Nullable ColumnWidths widths, Source<Batch> rows)
            throws IOException {
        try (SheetSink sink = new StreamedSheet(file, sheet, start, table, widths, context.workers())) {
            fill(sink, job.options().header(), rows);
        }
    }

    /** A sheet gives its widths before its rows, so these wait. */
    private void streamFitted(Location file, SheetTable table, Source<Batch> rows) throws IOException {
        ColumnWidths widths = new ColumnWidths(table);
        if (job.options().header() || job.options().footer()) {
            widths.addTitles();
        }
        BatchQueue waiting = new BatchQueue(context.memory());
        for (Batch batch : rows) {
            widths.add(batch);
            waiting.add(batch);
        }
        stream(file, table, widths, waiting);
    }

    private void edit(Location file, SheetTable table, Source<Batch> rows) throws IOException {
        BatchQueue waiting = new BatchQueue(context.memory());
        long count = 0;
        for (Batch batch : rows) {
            waiting.add(batch);
            count += batch.size();
        }
        long[] position = {0};
        Source<Batch> numbered = waiting.map(batch -> batch.at((position[0] += batch.size()) - batch.size()));
        synchronized (context.shared(file, Object.class, Object::new)) {
            try (Memory memory = new Memory(context.memory().budget());
                    EditedSheet sink = new EditedSheet(job, file, table, count, context, memory)) {
                fill(sink, sink.wantsHeader(), numbered);
            }
        }
    }

    private void fill(SheetSink sink, boolean header, Source<Batch> rows) throws IOException {
        if (header) {
            sink.addTitles();
            context.counters().output().increment();
        }
        for (Batch batch : rows) {
            context.checkpoint();
            sink.add(batch);
        }
        if (job.options().footer()) {
            sink.addTitles();
        }
        sink.finish();
    }
}

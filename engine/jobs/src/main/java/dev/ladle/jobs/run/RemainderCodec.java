package dev.ladle.jobs.run;

import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import dev.ladle.jobs.run.Remainder.Progress;
import dev.ladle.jobs.run.Remainder.Visit;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes and reads a {@link Remainder}. Only values of the JDK's own types are serialized, and rows a batch at a time. */
final class RemainderCodec {
    private RemainderCodec() {}

    static void write(ObjectOutputStream out, Remainder remainder) throws IOException {
        JobVariables.Changes variables = remainder.variables();
        writeAll(
                out,
                remainder.jobDigest(),
                variables.set(),
                variables.removed(),
                variables.forEveryRun(),
                remainder.visits().size());
        for (Visit visit : remainder.visits()) {
            Progress progress = visit.progress();
            writeAll(out, visit.entry(), visit.number());
            write(out, visit.handed());
            writeAll(out, progress.rowsDone());
            write(out, progress.total());
            writeAll(out, progress.inside().isPresent());
            if (progress.inside().isPresent()) {
                write(out, progress.inside().get());
            }
        }
    }

    static Remainder read(Values in) throws IOException {
        String digest = in.next();
        JobVariables.Changes variables = new JobVariables.Changes(in.next(), in.next(), in.next());
        List<Visit> visits = new ArrayList<>();
        for (int left = in.<Integer>next(); left > 0; left--) {
            visits.add(new Visit(
                    in.next(),
                    in.next(),
                    readResult(in),
                    new Progress(
                            in.next(), readResult(in), in.<Boolean>next() ? Optional.of(read(in)) : Optional.empty())));
        }
        return new Remainder(digest, variables, visits);
    }

    private static void write(ObjectOutputStream out, Result result) throws IOException {
        Result.Lines lines = result.lines();
        writeAll(out, result.success(), result.errors(), result.exitStatus());
        writeAll(
                out,
                lines.input(),
                lines.output(),
                lines.read(),
                lines.written(),
                lines.updated(),
                lines.rejected(),
                lines.deleted(),
                lines.filesRetrieved());
        writeAll(out, result.files().size());
        for (ResultFile file : result.files()) {
            writeAll(out, file.url(), file.type().name(), file.flow(), file.origin(), file.time());
        }
        for (Batch rows : result.rows()) {
            writeAll(out, rows.size(), rows.schema().size());
            for (Field field : rows.schema().fields()) {
                Format format = field.format();
                writeAll(out, field.name(), field.type().name(), field.length(), field.precision());
                writeAll(
                        out,
                        format.mask(),
                        format.decimal(),
                        format.grouping(),
                        format.currency(),
                        format.trim().name());
                writeAll(
                        out,
                        format.encoding(),
                        format.locale(),
                        format.zone(),
                        format.lenientDates(),
                        format.lenientNumbers());
            }
            for (int row = 0; row < rows.size(); row++) {
                writeAll(out, rows.row(row));
            }
            // Otherwise both ends would keep every value.
            out.reset();
        }
        writeAll(out, 0);
    }

    private static Result readResult(Values in) throws IOException {
        Result result = Result.EMPTY
                .with(in.next(), in.next())
                .withExitStatus(in.next())
                .withLines(new Result.Lines(
                        in.next(), in.next(), in.next(), in.next(), in.next(), in.next(), in.next(), in.next()));
        List<ResultFile> files = new ArrayList<>();
        for (int left = in.<Integer>next(); left > 0; left--) {
            files.add(new ResultFile(in.next(), ResultFile.Type.valueOf(in.next()), in.next(), in.next(), in.next()));
        }
        ResultRows.Builder rows = new ResultRows.Builder();
        for (int size = in.<Integer>next(); size > 0; size = in.<Integer>next()) {
            BatchBuilder batch = new BatchBuilder(readSchema(in), size);
            while (batch.size() < size) {
                batch.addRow(in.next());
            }
            rows.add(batch.build());
        }
        return result.withFiles(files).withRows(rows.build());
    }

    private static Schema readSchema(Values in) throws IOException {
        List<Field> fields = new ArrayList<>();
        for (int left = in.<Integer>next(); left > 0; left--) {
            fields.add(Field.of(in.next(), ValueType.valueOf(in.next()))
                    .withSize(in.next(), in.next())
                    .withFormat(new Format(
                            in.next(),
                            in.next(),
                            in.next(),
                            in.next(),
                            Trim.valueOf(in.next()),
                            in.next(),
                            in.next(),
                            in.next(),
                            in.next(),
                            in.next())));
        }
        return new Schema(fields);
    }

    static void writeAll(ObjectOutputStream out, Object... values) throws IOException {
        for (Object value : values) {
            out.writeObject(value);
        }
    }

    /** Reads what {@link #writeAll} wrote, and no class but the JDK's basic ones. */
    static final class Values {
        private final ObjectInputStream in;

        Values(InputStream stream) throws IOException {
            in = new ObjectInputStream(stream);
            in.setObjectInputFilter(ObjectInputFilter.Config.createFilter("java.base/*;!*"));
        }

        @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
        <T> T next() throws IOException {
            try {
                return (T) in.readObject();
            } catch (ClassNotFoundException e) {
                throw new IOException(e);
            }
        }
    }
}

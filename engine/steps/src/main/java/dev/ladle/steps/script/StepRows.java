package dev.ladle.steps.script;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.mapping.NestedRun;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.row.RowDataUtil;
import org.pentaho.di.core.row.RowMeta;

/** A step's streams, row by row, as code written for Kettle reads and writes them. For one thread. */
public final class StepRows {
    private static final String MAIN = "";

    private final StepContext context;
    private final Conversions conversions;
    private final ScriptVariables variables;
    private final ScriptDatabases databases;
    private final UnaryOperator<Schema> outputFields;
    private final Map<String, Reader> readers = new HashMap<>();
    private final Map<String, RowWriter> writers = new LinkedHashMap<>();
    private @Nullable Input in;
    private @Nullable Output out;
    private @Nullable NestedRun nestedRun;
    private long read;
    private long written;
    private long rejected;

    /** One input, with its fields as code knows them. */
    public final class Reader {
        private final Input input;
        private final RowMeta fields;
        private final int room;
        private Batch rows = new Batch(Schema.EMPTY, 0);
        private int next;

        private Reader(Input input) {
            this.input = input;
            this.fields = new RowMeta(input.schema(), conversions);
            this.room = input.schema().size() + RowDataUtil.OVER_ALLOCATE_SIZE;
        }

        public RowMeta fields() {
            return fields;
        }

        /** Null at the end. */
        public @Nullable Object @Nullable [] next() {
            if (next == rows.size()) {
                if (!input.isReady()) {
                    flush();
                }
                Batch more = input.next();
                if (more == null) {
                    return null;
                }
                rows = more.parsed();
                next = 0;
            }
            read++;
            return JavaValues.row(rows, next++, room);
        }
    }

    public StepRows(StepContext context, UnaryOperator<Schema> outputFields) {
        this.context = context;
        this.conversions = Conversions.of(context.variables());
        this.variables = new ScriptVariables(context, context.caller().job());
        this.databases = context.own(new ScriptDatabases());
        this.outputFields = outputFields;
    }

    public void connect(Input in, Output out) {
        this.in = in;
        this.out = out;
    }

    public StepContext context() {
        return context;
    }

    public ScriptVariables variables() {
        return variables;
    }

    public ScriptDatabases databases() {
        return databases;
    }

    public Reader input() {
        return input(MAIN);
    }

    public Reader input(String step) {
        return readers.computeIfAbsent(
                step,
                _ -> new Reader(step.isEmpty() ? connected(in) : connected(in).from(step)));
    }

    public RowMeta outputFields() {
        return new RowMeta(outputFields.apply(connected(in).schema()), conversions);
    }

    /** With no target, along the step's hops. */
    public void put(String target, Schema fields, @Nullable Object[] row) {
        writers.computeIfAbsent(target, this::writer).add(fields, row);
        written++;
    }

    private RowWriter writer(String target) {
        Output output = connected(out);
        return new RowWriter(target.isEmpty() ? output::emit : rows -> output.emitTo(target, rows), context);
    }

    /** The error is that of row 0. */
    public void reject(Schema fields, @Nullable Object[] row, RowError error) {
        reject(RowWriter.batch(fields, row, conversions), error);
    }

    /** Rejects the row that was read last, as it arrived. */
    public void rejectCurrent(String message, String code) {
        Reader reader = input();
        reject(reader.rows.slice(reader.next - 1, reader.next), new RowError(0, "", message, code, 1));
    }

    private void reject(Batch row, RowError error) {
        if (!context.hasErrorHop()) {
            flush();
        }
        RowErrors errors = new RowErrors().verbatim();
        errors.addEvery(error);
        rejected++;
        connected(out).reject(row.at(read - 1), errors);
    }

    public void flush() {
        writers.values().forEach(RowWriter::flush);
    }

    public long read() {
        return read;
    }

    public long written() {
        return written;
    }

    public long rejected() {
        return rejected;
    }

    private static <T> T connected(@Nullable T stream) {
        if (stream == null) {
            throw new LadleException("Rows and their fields are not there until the step runs.");
        }
        return stream;
    }

    /** For the transformations that the code runs. */
    public NestedRun nestedRun() {
        if (nestedRun == null) {
            nestedRun = new NestedRun(context);
        }
        return nestedRun;
    }
}

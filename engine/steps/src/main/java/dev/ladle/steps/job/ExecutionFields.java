package dev.ladle.steps.job;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The fields that tell how one run of an executor went. One with no name is left out. */
public record ExecutionFields(
        @Setting(tag = "execution_time_field", label = "Milliseconds", kind = Kind.NEW_FIELD, initial = "ExecutionTime")
        String time,

        @Setting(
                tag = "execution_result_field",
                label = "Succeeded",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionResult")
        String outcome,

        @Setting(tag = "execution_errors_field", label = "Errors", kind = Kind.NEW_FIELD, initial = "ExecutionNrErrors")
        String errors,

        @Setting(
                tag = "execution_lines_read_field",
                label = "Lines read",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionLinesRead")
        String read,

        @Setting(
                tag = "execution_lines_written_field",
                label = "Lines written",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionLinesWritten")
        String written,

        @Setting(
                tag = "execution_lines_input_field",
                label = "Lines input",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionLinesInput")
        String input,

        @Setting(
                tag = "execution_lines_output_field",
                label = "Lines output",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionLinesOutput")
        String output,

        @Setting(
                tag = "execution_lines_rejected_field",
                label = "Lines rejected",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionLinesRejected")
        String rejected,

        @Setting(
                tag = "execution_lines_updated_field",
                label = "Lines updated",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionLinesUpdated")
        String updated,

        @Setting(
                tag = "execution_lines_deleted_field",
                label = "Lines deleted",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionLinesDeleted")
        String deleted,

        @Setting(
                tag = "execution_files_retrieved_field",
                label = "Files retrieved",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionFilesRetrieved")
        String filesRetrieved,

        @Setting(
                tag = "execution_exit_status_field",
                label = "Exit status",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionExitStatus")
        String exitStatus,

        @Setting(tag = "execution_log_text_field", label = "Log", kind = Kind.NEW_FIELD, initial = "ExecutionLogText")
        String logText,

        @Setting(
                tag = "execution_log_channelid_field",
                label = "Id of the run",
                kind = Kind.NEW_FIELD,
                initial = "ExecutionLogChannelId")
        String runId) {

    /** One run. */
    record Execution(Result result, Duration elapsed, LogTail log) {}

    private record Fact(Field field, Function<Execution, Object> value) {}

    Schema schema() {
        return new Schema(facts().stream().map(Fact::field).toList());
    }

    Function<Execution, Batch> rows() {
        List<Fact> facts = facts();
        Schema schema = schema();
        return run -> new BatchBuilder(schema, 1)
                .addRow(facts.stream().map(fact -> fact.value().apply(run)).toList())
                .build();
    }

    private List<Fact> facts() {
        return Stream.of(
                        integer(time, 15, run -> run.elapsed().toMillis()),
                        new Fact(
                                Field.of(outcome, ValueType.BOOLEAN),
                                run -> run.result().success()),
                        integer(errors, 9, run -> run.result().errors()),
                        counter(read, Result.Lines::read),
                        counter(written, Result.Lines::written),
                        counter(input, Result.Lines::input),
                        counter(output, Result.Lines::output),
                        counter(rejected, Result.Lines::rejected),
                        counter(updated, Result.Lines::updated),
                        counter(deleted, Result.Lines::deleted),
                        counter(filesRetrieved, Result.Lines::filesRetrieved),
                        integer(exitStatus, 3, run -> run.result().exitStatus()),
                        new Fact(
                                Field.of(logText, ValueType.STRING),
                                run -> run.log().text()),
                        new Fact(
                                Field.of(runId, ValueType.STRING).withSize(50, 0),
                                _ -> UUID.randomUUID().toString()))
                .filter(fact -> !fact.field().name().isEmpty())
                .toList();
    }

    private static Fact counter(String name, ToLongFunction<Result.Lines> counter) {
        return integer(name, 9, run -> counter.applyAsLong(run.result().lines()));
    }

    private static Fact integer(String name, int length, ToLongFunction<Execution> value) {
        return new Fact(
                Conversions.of(Variables.NONE).newField(name, ValueType.INTEGER).withSize(length, 0),
                value::applyAsLong);
    }
}

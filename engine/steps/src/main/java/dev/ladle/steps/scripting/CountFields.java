package dev.ladle.steps.scripting;

import dev.ladle.engine.database.CountedScript;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.Stream;

/** The fields in which a step tells how many rows its SQL has affected. */
public record CountFields(
        @Setting(tag = "update_field", label = "Field for rows updated", kind = Kind.NEW_FIELD)
        String updated,

        @Setting(tag = "insert_field", label = "Field for rows inserted", kind = Kind.NEW_FIELD)
        String inserted,

        @Setting(tag = "delete_field", label = "Field for rows deleted", kind = Kind.NEW_FIELD)
        String deleted,

        @Setting(tag = "read_field", label = "Field for rows read", kind = Kind.NEW_FIELD)
        String read) {

    List<Field> fields() {
        return wanted().map(count -> Field.of(name(count), ValueType.INTEGER).withSize(10, 0))
                .toList();
    }

    List<Long> values(CountedScript script) {
        return wanted().map(script::count).toList();
    }

    /** Runs and commits the script of one row, and passes the row on or rejects it. */
    void runFor(Batch row, CountedScript script, RowErrors errors, Schema output, StepContext context, Emitter out) {
        if (errors.isEmpty()) {
            script.runAndCommit(context).ifPresent(failure -> errors.add(0, "", failure));
        }
        out.emit(
                row,
                row.plus(
                        output,
                        new BatchBuilder(new Schema(fields()), 1)
                                .addRow(values(script))
                                .build()),
                errors);
    }

    private Stream<CountedScript.Count> wanted() {
        return Stream.of(CountedScript.Count.values())
                .filter(count -> !name(count).isEmpty());
    }

    private String name(CountedScript.Count count) {
        return switch (count) {
            case UPDATED -> updated;
            case INSERTED -> inserted;
            case DELETED -> deleted;
            case READ -> read;
        };
    }
}

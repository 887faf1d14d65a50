package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;

/** What a step does that computes some fields in place and adds others: its output fields, and its mapping. */
public final class FieldChanges implements Operator.Mapping {
    private final Schema input;
    private final String errorCode;
    private final boolean chained;
    private final List<Change> changes = new ArrayList<>();
    private Schema output;

    private record Change(int index, Expression value) {}

    /** If {@code chained}, an expression sees what earlier ones put in place of the input's fields. */
    public FieldChanges(Schema input, String errorCode, boolean chained) {
        this.input = input;
        this.errorCode = errorCode;
        this.chained = chained;
        this.output = input;
    }

    /** A field of the input that has to be a String, trimmed as it says. */
    public Expression text(String name, Functions functions) {
        Expression field = Expression.column(input, name);
        if (field.type() != ValueType.STRING) {
            throw new LadleException(
                    "The field '" + name + "' is of type " + field.type().label() + ", not String.");
        }
        return functions.casts().to(ValueType.STRING, field);
    }

    public FieldChanges replace(String name, Expression value) {
        return replace(input.require(name), output.field(input.require(name)), value);
    }

    public FieldChanges replace(int index, Field field, Expression value) {
        output = output.with(index, field);
        changes.add(new Change(index, value));
        return this;
    }

    public FieldChanges add(Field field, Expression value) {
        changes.add(new Change(output.size(), value));
        output = output.plus(field);
        return this;
    }

    /** Adds a String field if it has a name, and else replaces the source. */
    public FieldChanges put(String source, String added, int length, Expression value) {
        return added.isEmpty()
                ? replace(source, value)
                : add(Field.of(added, ValueType.STRING).withSize(length, -1), value);
    }

    /** Whether {@link #put} may replace its source, given the setting that names the added field. A variable may be empty. */
    static boolean mayReplace(String added) {
        return added.isEmpty() || added.contains("$") || added.contains("%%");
    }

    public Schema output() {
        return output;
    }

    @Override
    public Batch apply(Batch rows, RowErrors errors) {
        errors.coded(errorCode);
        Column[] columns = new Column[output.size()];
        for (int i = 0; i < input.size(); i++) {
            columns[i] = rows.stored(i);
        }
        Batch current = rows;
        for (Change change : changes) {
            columns[change.index()] = change.value().evaluate(current, errors);
            if (chained && change.index() < input.size()) {
                current = current.with(change.index(), columns[change.index()]);
            }
        }
        return new Batch(output, rows.size(), columns);
    }
}

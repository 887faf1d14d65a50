package dev.ladle.steps.utility;

import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Relation;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.transform.ChangingFields;
import dev.ladle.steps.transform.FieldChanges;
import java.util.Arrays;
import java.util.List;

@Step(
        id = "NullIf",
        title = "Null if",
        folder = Folder.UTILITY,
        help = "Makes a field null where it has a given value.")
public record NullIf(
        @Setting(tag = "fields/field", label = "Fields") List<Marker> fields) implements ChangingFields, PassesValues {

    public record Marker(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "value", label = "Value", help = "Spelt by the field's mask.")
            String value) {}

    @Override
    public FieldChanges changes(Schema input, Functions functions) {
        FieldChanges changes = new FieldChanges(input, "", true);
        for (Marker marker : fields) {
            Expression value = Expression.column(input, marker.field());
            Field spelling = Field.of(value.name(), value.type())
                    .withMask(value.field().format().mask());
            Expression constant =
                    Expression.constant(spelling, functions.conversions().parse(spelling, marker.value()));
            RowTest kept = functions
                    .comparisons()
                    .compare(value, Relation.EQUAL, constant)
                    .not();
            changes.replace(marker.field(), new Expression(value.field(), (rows, errors) -> {
                Selection selection = kept.select(rows, errors);
                int[] picked = new int[rows.size()];
                Arrays.fill(picked, -1);
                for (int i = 0; i < selection.count(); i++) {
                    picked[selection.rows()[i]] = selection.rows()[i];
                }
                return value.evaluate(rows, errors).take(picked, picked.length);
            }));
        }
        return changes;
    }

    @Override
    public boolean changes(String name) {
        return fields.stream().map(Marker::field).anyMatch(name::equalsIgnoreCase);
    }
}

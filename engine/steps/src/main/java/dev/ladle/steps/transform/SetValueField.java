package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

@Step(
        id = "SetValueField",
        title = "Set field value",
        folder = Folder.TRANSFORM,
        help = "Gives fields the values of other fields of the same type.")
public record SetValueField(
        @Setting(tag = "fields/field", label = "Fields") List<Copy> fields) implements ChangingFields {

    public record Copy(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "replaceby", label = "Gets the value of", kind = Kind.FIELD, required = true)
            String source) {}

    @Override
    public FieldChanges changes(Schema input, Functions functions) {
        FieldChanges changes = new FieldChanges(input, "SetValueField001", true);
        Set<String> seen = new HashSet<>();
        for (Copy copy : fields) {
            Field field = input.field(functions.variables().expand(copy.field()));
            Expression source = Expression.column(input, functions.variables().expand(copy.source()));
            if (!seen.add(field.name())) {
                throw new LadleException("The field '" + field.name() + "' is set twice.");
            }
            if (source.type() != field.type()) {
                throw new LadleException("The field '" + field.name() + "' is of type "
                        + field.type().label() + ", but '" + source.name() + "' is of type "
                        + source.type().label() + ".");
            }
            changes.replace(field.name(), source);
        }
        return changes;
    }
}

package dev.ladle.dataservice.step;

import dev.ladle.dataservice.expression.SqlCasts;
import dev.ladle.dataservice.parse.TermParser;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "SqlValues",
        title = "SQL values",
        folder = Folder.INPUT,
        help = "Gives rows that are written as SQL values.")
public record SqlValues(
        @Setting(tag = "fields/field", label = "Fields") List<NamedType> fields,

        @Setting(
                tag = "values/value",
                label = "Values",
                help = "Such as 5, 'text' or NULL: one for each field of the first row, then those of the next.")
        List<String> values)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return NamedType.schema(fields);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        if (fields.isEmpty() ? !values.isEmpty() : values.size() % fields.size() != 0) {
            throw new LadleException(values.size() + " values do not make whole rows of " + fields.size() + " fields.");
        }
        BatchBuilder rows = new BatchBuilder(NamedType.schema(fields), values.size());
        for (int i = 0; i < values.size(); i++) {
            int field = i % fields.size();
            RowErrors errors = new RowErrors();
            Expression value = SqlCasts.to(
                    fields.get(field).type(), TermParser.parse(values.get(i)).bind(Schema.EMPTY));
            rows.column(field).addFrom(value.evaluate(new Batch(Schema.EMPTY, 1), errors), 0);
            errors.throwFirst();
            if (field == fields.size() - 1) {
                rows.endRow();
            }
        }
        Batch all = rows.build();
        return Operator.inOrder((_, out) -> out.emit(all));
    }
}

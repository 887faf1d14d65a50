package dev.ladle.dataservice.step;

import dev.ladle.dataservice.expression.Term;
import dev.ladle.dataservice.parse.TermParser;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.RowErrors;

@Step(
        id = "SqlFilter",
        title = "SQL filter",
        folder = Folder.FLOW,
        help = "Passes on the rows for which a SQL condition is true. A comparison with null is never true.")
public record SqlFilter(
        @Setting(
                tag = "condition",
                label = "Condition",
                kind = Kind.LONG_TEXT,
                required = true,
                help = "As after WHERE, such as amount > 5 AND region <> 'South'.")
        String condition)
        implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        Term term = TermParser.parse(condition);
        return Operator.rowByRow(input -> {
            RowTest test = term.test(input);
            return (rows, out) -> {
                RowErrors errors = new RowErrors();
                Selection kept = test.select(rows, errors);
                if (errors.isEmpty()) {
                    out.emit(kept.from(rows));
                } else {
                    out.emit(Selection.of(out.survivors(rows.size(), errors))
                            .where(kept::contains)
                            .from(rows));
                    out.reject(rows, errors);
                }
            };
        });
    }
}

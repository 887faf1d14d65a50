package dev.ladle.dataservice.step;

import dev.ladle.dataservice.expression.Term;
import dev.ladle.dataservice.parse.TermParser;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.steps.joins.MergeJoin;

@Step(
        id = "SqlJoin",
        title = "SQL join",
        folder = Folder.JOINS,
        help =
                "Joins two streams, which need not be sorted, on any SQL condition. Null matches nothing. The second stream"
                        + " is held in memory, or on disk if it does not fit.")
public record SqlJoin(
        @Setting(tag = "first", label = "First step", kind = Kind.INFO_STEP, required = true)
        String first,

        @Setting(tag = "second", label = "Second step", kind = Kind.INFO_STEP, required = true)
        String second,

        @Setting(tag = "join_type", label = "Join type", initial = "INNER")
        MergeJoin.Type type,

        @Setting(
                tag = "condition",
                label = "Condition",
                kind = Kind.LONG_TEXT,
                help =
                        "As after ON. A field of the second step whose name is taken ends in _1. Empty to pair all rows.")
        String condition)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.from(first).plus(inputs.from(second).fields());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        Term term = TermParser.parse(condition);
        return Operator.inOrder((in, out) -> {
            Input left = in.from(first);
            Input right = in.from(second);
            // The second stream is read before the first is waited for: both may follow one run of a service.
            HeldRows held = new HeldRows(right, context.memory());
            JoinCondition bound = new JoinCondition(term, left.schema(), right.schema());
            new Joining(type, bound, context, out).join(left, held, 0);
        });
    }
}

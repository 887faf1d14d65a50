package dev.ladle.steps.joins;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.plugin.Need;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsOrder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Spread;
import dev.ladle.engine.step.Spreads;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Schema;
import java.util.List;

@Step(
        id = "MergeJoin",
        title = "Merge join",
        folder = Folder.JOINS,
        help = "Joins two streams that are both sorted by their keys. A row that is out of order is an error if it"
                + " may cost a match. Null matches null.")
public record MergeJoin(
        @Setting(tag = "step1", label = "First step", kind = Kind.INFO_STEP, required = true)
        String first,

        @Setting(tag = "step2", label = "Second step", kind = Kind.INFO_STEP, required = true)
        String second,

        @Setting(tag = "join_type", label = "Join type", initial = "INNER")
        Type type,

        @Setting(tag = "keys_1/key", label = "Keys of the first step", kind = Kind.FIRST_INFO_FIELD)
        List<String> firstKeys,

        @Setting(tag = "keys_2/key", label = "Keys of the second step", kind = Kind.SECOND_INFO_FIELD)
        List<String> secondKeys)
        implements StepSettings, NeedsOrder, Spreads {

    public enum Type implements Choice {
        INNER("Inner: only rows that match"),
        LEFT_OUTER("Left outer: all rows of the first step"),
        RIGHT_OUTER("Right outer: all rows of the second step"),
        FULL_OUTER("Full outer: all rows of both");

        private final String label;

        Type(String label) {
            this.label = label;
        }

        @Override
        public String code() {
            return name().replace('_', ' ');
        }

        @Override
        public String label() {
            return label;
        }

        public boolean keepsLeft() {
            return this == LEFT_OUTER || this == FULL_OUTER;
        }

        public boolean keepsRight() {
            return this == RIGHT_OUTER || this == FULL_OUTER;
        }
    }

    @Override
    public Schema output(StepInputs inputs) {
        return inputs.from(first).plus(inputs.from(second).fields());
    }

    @Override
    public Spread spread(Schema input, Environment environment) {
        List<Need> needs = neededOrder();
        return firstKeys.isEmpty()
                ? new Spread.Not("it has no keys")
                : new Spread.Merged(needs.getFirst(), needs.getLast());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return List.of(
                firstKeys.size() == secondKeys.size()
                        ? Finding.difference("Input that is not sorted by the keys can be an error. Kettle loses rows.")
                        : Finding.problem(unevenKeys()));
    }

    @Override
    public List<Need> neededOrder() {
        return List.of(new Need(first, firstKeys, true), new Need(second, secondKeys, true));
    }

    private String unevenKeys() {
        return "The first step has " + firstKeys.size() + " keys, and the second has " + secondKeys.size() + ".";
    }

    @Override
    public Operator open(StepContext context) {
        if (firstKeys.size() != secondKeys.size()) {
            throw new LadleException(unevenKeys());
        }
        if (first.equalsIgnoreCase(second)) {
            throw new LadleException("The first and the second step are both '" + first + "'.");
        }
        return Operator.inOrder((in, out) -> {
            Conversions conversions = Conversions.of(context.variables());
            SortedInput left = new SortedInput(first, in.from(first), firstKeys);
            SortedInput right = new SortedInput(second, in.from(second), secondKeys);
            SortedInput.excuseHarmlessDisorder(left, right, context.log());
            SortedInput.startAll(List.of(left, right), conversions);
            new MergeJoining(type, left, right, context, out).run();
        });
    }
}

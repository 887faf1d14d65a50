package dev.ladle.designer.form.model;

import dev.ladle.engine.condition.Check;
import dev.ladle.engine.condition.Condition;
import dev.ladle.engine.condition.Constant;
import dev.ladle.engine.condition.Junction;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One condition within a setting's tree of them, found by the indexes of the parts that lead to it. */
public record ConditionModel(FormModel<?> form, Slot slot, List<Integer> path) {
    private static final Set<Check> ON_TEXT =
            EnumSet.of(Check.REGEXP, Check.IN_LIST, Check.CONTAINS, Check.STARTS_WITH, Check.ENDS_WITH, Check.LIKE);

    public static ConditionModel root(FormModel<?> form, Slot slot) {
        return new ConditionModel(form, slot, List.of());
    }

    public Condition get() {
        Condition condition = (Condition) form.get(slot);
        for (int index : path) {
            condition = condition.parts().get(index);
        }
        return condition;
    }

    public List<ConditionModel> parts() {
        return IntStream.range(0, get().parts().size())
                .mapToObj(index -> new ConditionModel(
                        form,
                        slot,
                        Stream.concat(path.stream(), Stream.of(index)).toList()))
                .toList();
    }

    public boolean isRoot() {
        return path.isEmpty();
    }

    /** Whether a condition comes before it in its group, to which it is joined. */
    public boolean isJoined() {
        return !isRoot() && path.getLast() > 0;
    }

    /** Sets one of {@link Condition}'s components. */
    public void set(String component, Object value) {
        Form conditions = Form.of(Condition.class);
        replace(conditions.with(get(), conditions.property(component), value));
    }

    public void compareWithField(String field) {
        set("constant", Constant.NONE);
        set("right", field);
    }

    public void compareWithValue(ValueType type, String text) {
        Constant old = get().constant();
        set("right", "");
        set(
                "constant",
                type == old.type()
                        ? new Constant(
                                old.name(), type, text, old.length(), old.precision(), text.isEmpty(), old.mask())
                        : Constant.of(type, text));
    }

    /** The type that the value has or, while there is none, the one that suits the field and the function. */
    public ValueType valueType(Offers offers) {
        Condition condition = get();
        if (condition.constant().hasValue()) {
            return condition.constant().type();
        }
        return offers.typeOf(condition.left())
                .filter(type -> type != ValueType.NONE && !ON_TEXT.contains(condition.function()))
                .orElse(ValueType.STRING);
    }

    public void addTest() {
        add(Condition.EMPTY);
    }

    public void addGroup() {
        add(Condition.group(List.of(Condition.EMPTY, Condition.EMPTY.withJunction(Junction.OR))));
    }

    /** A group goes with its last part, and the root becomes an empty test. */
    public void remove() {
        if (isRoot()) {
            replace(Condition.EMPTY);
            return;
        }
        List<Condition> parts = new ArrayList<>(parent().get().parts());
        parts.remove(path.getLast().intValue());
        if (parts.isEmpty()) {
            parent().remove();
        } else {
            parts.set(0, parts.getFirst().withJunction(Junction.NONE));
            parent().replace(parent().get().withParts(parts));
        }
    }

    private void add(Condition added) {
        Condition group = get().isGroup() ? get() : Condition.group(List.of(get()));
        replace(group.withParts(Stream.concat(group.parts().stream(), Stream.of(added.withJunction(Junction.AND)))
                .toList()));
    }

    private ConditionModel parent() {
        return new ConditionModel(form, slot, path.subList(0, path.size() - 1));
    }

    private void replace(Condition changed) {
        if (isRoot()) {
            form.set(slot, changed);
            return;
        }
        List<Condition> parts = new ArrayList<>(parent().get().parts());
        parts.set(path.getLast(), changed);
        parent().replace(parent().get().withParts(parts));
    }
}

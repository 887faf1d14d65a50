package dev.ladle.engine.condition;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.List;
import java.util.stream.Stream;

/**
 * Kettle's {@code <condition>}: a test of one field or, if it has parts, a group. The parts of a group are joined strictly
 * from left to right, so {@code a OR b AND c} is {@code (a OR b) AND c}.
 */
public record Condition(
        @Setting(tag = "negated", label = "Not") boolean negated,

        @Setting(tag = "operator", label = "Operator", help = "Joins this condition to those before it.")
        Junction junction,

        @Setting(tag = "leftvalue", label = "Field", kind = Kind.FIELD)
        String left,

        @Setting(tag = "function", label = "Function") Check function,

        @Setting(tag = "rightvalue", label = "Other field", kind = Kind.FIELD)
        String right,

        @Setting(tag = "value", label = "Value") Constant constant,

        @Setting(tag = "conditions/condition", label = "Conditions")
        List<Condition> parts) {

    /** Names no field, and holds for no row. */
    public static final Condition EMPTY = of("", Check.EQUAL);

    public Condition {
        parts = List.copyOf(parts);
    }

    public static Condition of(String field, Check function) {
        return of(field, function, Constant.NONE);
    }

    public static Condition of(String field, Check function, Constant constant) {
        return new Condition(false, Junction.NONE, field, function, "", constant, List.of());
    }

    public static Condition ofFields(String left, Check function, String right) {
        return new Condition(false, Junction.NONE, left, function, right, Constant.NONE, List.of());
    }

    public static Condition group(List<Condition> parts) {
        return new Condition(false, Junction.NONE, "", Check.EQUAL, "", Constant.NONE, parts);
    }

    public Condition withNegated(boolean negated) {
        return new Condition(negated, junction, left, function, right, constant, parts);
    }

    public Condition withJunction(Junction junction) {
        return new Condition(negated, junction, left, function, right, constant, parts);
    }

    public Condition withParts(List<Condition> parts) {
        return new Condition(negated, junction, left, function, right, constant, parts);
    }

    public boolean isGroup() {
        return !parts.isEmpty();
    }

    /** Whether nothing has been filled in yet. */
    public boolean isEmpty() {
        return !isGroup() && left.isEmpty() && function != Check.TRUE;
    }

    /** Whether the right side is a field. A constant that has a value wins over one. */
    public boolean usesRightField() {
        return function.operands() == 2 && !right.isEmpty() && !constant.hasValue();
    }

    /** The conditions that are no groups, at any depth, from left to right. */
    public Stream<Condition> leaves() {
        return isGroup() ? parts.stream().flatMap(Condition::leaves) : Stream.of(this);
    }

    /** The fields that are read, each once. */
    public List<String> fields() {
        return leaves().filter(leaf -> !leaf.isEmpty() && leaf.function != Check.TRUE)
                .flatMap(leaf -> leaf.usesRightField() ? Stream.of(leaf.left, leaf.right) : Stream.of(leaf.left))
                .distinct()
                .toList();
    }

    /** One line, with the brackets that make it read the same by SQL's rules: {@code (a = 1 OR b = 2) AND c IS NULL}. */
    public String describe() {
        String plain = isGroup() ? describeParts() : describeTest();
        return negated ? "NOT (" + plain + ")" : plain;
    }

    private String describeTest() {
        if (isEmpty()) {
            return "";
        }
        return switch (function.operands()) {
            case 0 -> function.label();
            case 1 -> left + " " + function.label();
            default -> left + " " + function.label() + " " + (usesRightField() ? right : constant.describe());
        };
    }

    private String describeParts() {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            Condition part = parts.get(i);
            if (i > 1 && part.junction.positive() != parts.get(i - 1).junction.positive()) {
                line.insert(0, '(').append(')');
            }
            if (i > 0) {
                line.append(' ').append(part.junction.effective().label()).append(' ');
            }
            line.append(part.isGroup() && !part.negated ? "(" + part.describe() + ")" : part.describe());
        }
        return line.toString();
    }
}

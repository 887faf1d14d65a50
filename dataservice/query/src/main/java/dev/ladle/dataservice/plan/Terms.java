package dev.ladle.dataservice.plan;

import static java.util.Objects.requireNonNull;

import dev.ladle.dataservice.expression.Term;
import dev.ladle.dataservice.parse.SqlTypes;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.rex.RexUtil;

/** Turns Calcite's expressions into terms, given a term for each column that they can refer to. */
record Terms(RexBuilder builder, List<Term> columns, Map<RexNode, Term> windows) {
    Terms(RexBuilder builder, List<Term> columns) {
        this(builder, columns, Map.of());
    }

    Term of(RexNode node) {
        return switch (node) {
            case RexInputRef column ->
                SqlTypes.valueType(column.getType()) == ValueType.NONE
                        ? Term.Literal.NULL
                        : columns.get(column.getIndex());
            case RexLiteral literal -> literal(literal);
            case RexOver over when windows.containsKey(over) -> requireNonNull(windows.get(over));
            case RexSubQuery _ -> throw Translator.unsupportedSubquery();
            case RexCall call -> call(call);
            default -> throw Translator.unsupportedSubquery();
        };
    }

    private Term call(RexCall call) {
        RexCall collapsed = RelOptUtil.collapseExpandedIsNotDistinctFromExpr(call, builder);
        return switch (collapsed.getKind()) {
            case SEARCH -> of(RexUtil.expandSearch(builder, null, collapsed));
            case CAST -> {
                RexNode value = collapsed.getOperands().getFirst();
                ValueType type = SqlTypes.valueType(collapsed.getType());
                yield type == SqlTypes.valueType(value.getType()) || type == ValueType.NONE
                        ? of(value)
                        : of(value).as(type);
            }
            default ->
                new Term.Call(
                        collapsed.getOperator().getName(),
                        collapsed.getOperands().stream().map(this::of).toList());
        };
    }

    static Term literal(RexLiteral literal) {
        ValueType type = SqlTypes.valueType(literal.getType());
        if (literal.isNull()) {
            return type == ValueType.NONE ? Term.Literal.NULL : Term.Literal.NULL.as(type);
        }
        return switch (type) {
            case INTEGER -> new Term.Literal(type, literal.getValueAs(Long.class));
            case NUMBER -> new Term.Literal(type, literal.getValueAs(Double.class));
            case BOOLEAN -> new Term.Literal(type, literal.getValueAs(Boolean.class));
            case BINARY -> new Term.Literal(type, literal.getValueAs(byte[].class));
            case STRING -> new Term.Literal(type, literal.getValueAs(String.class));
            case BIG_NUMBER ->
                Term.of(requireNonNull(literal.getValueAs(BigDecimal.class))
                                .stripTrailingZeros()
                                .toPlainString())
                        .as(type);
            default ->
                Term.of(String.valueOf(literal.getValueAs(org.apache.calcite.util.TimestampString.class)))
                        .as(type);
        };
    }
}

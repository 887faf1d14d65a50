package dev.ladle.dataservice.parse;

import static java.util.Objects.requireNonNull;

import dev.ladle.dataservice.expression.SqlFunction;
import dev.ladle.dataservice.expression.SqlFunctions;
import dev.ladle.dataservice.expression.SqlLogic;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUnresolvedFunction;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.fun.SqlInOperator;
import org.apache.calcite.sql.fun.SqlLikeOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.fun.SqlTrimFunction;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.util.SqlShuttle;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.jspecify.annotations.Nullable;

/** Copies a parsed query, with every expression made of calls to {@link SqlFunctions}. */
public final class LibraryCalls extends SqlShuttle {
    private static final Set<SqlKind> STRUCTURE = java.util.EnumSet.of(
            SqlKind.SELECT,
            SqlKind.ORDER_BY,
            SqlKind.JOIN,
            SqlKind.AS,
            SqlKind.WITH,
            SqlKind.WITH_ITEM,
            SqlKind.UNION,
            SqlKind.INTERSECT,
            SqlKind.EXCEPT,
            SqlKind.VALUES,
            SqlKind.ROW,
            SqlKind.DESCENDING,
            SqlKind.NULLS_FIRST,
            SqlKind.NULLS_LAST,
            SqlKind.AND,
            SqlKind.OR,
            SqlKind.NOT,
            SqlKind.EXISTS,
            SqlKind.WINDOW);

    private final StandardText text;
    private final Function<SqlIdentifier, Boolean> isText;

    /** {@code isText} says whether a name to the right of a comparison is really a text in double quotes. */
    LibraryCalls(StandardText text, Function<SqlIdentifier, Boolean> isText) {
        this.text = text;
        this.isText = isText;
    }

    static boolean compares(String function) {
        return SqlLogic.RELATIONS.containsKey(function)
                || function.endsWith("DISTINCT FROM")
                || Set.of("IN", "BETWEEN", "NULLIF").contains(function);
    }

    SqlNode copy(SqlNode node) {
        return requireNonNull(node.accept(this));
    }

    @Override
    public SqlNode visit(SqlIdentifier name) {
        return name.clone(name.getParserPosition());
    }

    /** A number with a fraction is a Number, unless that would lose digits. */
    @Override
    public SqlNode visit(SqlLiteral literal) {
        SqlParserPos at = literal.getParserPosition();
        if (!(literal instanceof SqlNumericLiteral number)) {
            return literal;
        }
        BigDecimal value = number.getValueAs(BigDecimal.class);
        if (number.isExact() && value.scale() == 0 && value.toBigInteger().bitLength() < Long.SIZE) {
            return literal;
        }
        double nearest = value.doubleValue();
        boolean fits = Double.isFinite(nearest)
                && (!number.isExact()
                        || (value.scale() > 0 && BigDecimal.valueOf(nearest).compareTo(value) == 0));
        return fits
                ? SqlLiteral.createApproxNumeric(Double.toString(nearest), at)
                : call("TO_BIGNUMBER", literal, List.of(SqlLiteral.createCharString(value.toString(), at)));
    }

    @Override
    public @Nullable SqlNode visit(SqlCall call) {
        SqlOperator operator = call.getOperator();
        if (operator instanceof SqlUnresolvedFunction) {
            return function(call, operator.getName().toUpperCase(Locale.ROOT));
        }
        if (call instanceof SqlWithItem item && item.recursive.booleanValue()) {
            throw text.error(item.name, "WITH RECURSIVE is not supported.");
        }
        boolean inQuery = (operator instanceof SqlInOperator) && !(call.operand(1) instanceof SqlNodeList);
        if (inQuery && SqlUtil.containsCall(call.operand(0), inner -> inner.isA(SqlKind.QUERY))) {
            throw text.error(
                    call, "A subquery cannot be looked up in another subquery. Give it a name in a WITH first.");
        }
        if (STRUCTURE.contains(call.getKind()) || inQuery) {
            SqlNode copy = requireNonNull(super.visit(call));
            if (call.isA(SqlKind.SET_QUERY) && ((SqlCall) copy).operand(0) instanceof SqlSelect first) {
                nameApart(first.getSelectList());
            }
            return copy;
        }
        return switch (call.getKind()) {
            case CASE -> choice((SqlCase) call);
            case IN, NOT_IN -> {
                List<SqlNode> operands = new ArrayList<>(List.of(call.<SqlNode>operand(0)));
                operands.addAll(call.<SqlNodeList>operand(1));
                yield negated(call.getKind() == SqlKind.NOT_IN, comparison("IN", call, operands));
            }
            case PLUS, MINUS -> sum(call);
            case PLUS_PREFIX -> call("+", call, List.of(integer(0, call), copy(call.operand(0))));
            case MINUS_PREFIX -> call("-", call, List.of(integer(0, call), copy(call.operand(0))));
            case TRIM -> trim(call);
            case FILTER -> filtered(call);
            case OVER -> rowNumber(call);
            default -> operator(call);
        };
    }

    /** Calcite orders a union by the names of its columns, even when their places are given. */
    private static void nameApart(SqlNodeList items) {
        Schema named = Schema.EMPTY;
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof SqlIdentifier column && !column.isStar()) {
                named = named.plus(Field.of(column.names.get(column.names.size() - 1), ValueType.NONE));
                items.set(i, SqlValidatorUtil.addAlias(column, named.names().getLast()));
            }
        }
    }

    /** Every aggregate passes over nulls, so its FILTER can move into its argument. */
    private SqlNode filtered(SqlCall call) {
        if (!(copy(call.operand(0)) instanceof SqlCall aggregate
                && aggregate.getOperator().isAggregator())) {
            throw text.error(call, "Only an aggregate takes FILTER.");
        }
        SqlNode value = aggregate.isCountStar() ? integer(1, call) : aggregate.operand(0);
        SqlNode chosen = call(
                "IIF", call, List.of(copy(call.operand(1)), value, SqlLiteral.createNull(call.getParserPosition())));
        return aggregate.getOperator().createCall(aggregate.getFunctionQuantifier(), call.getParserPosition(), chosen);
    }

    private SqlNode operator(SqlCall call) {
        String name = call.getOperator().getName();
        boolean negated = name.startsWith("NOT ");
        String plain = switch (negated ? name.substring("NOT ".length()) : name) {
            case "BETWEEN ASYMMETRIC" -> "BETWEEN";
            case "RLIKE" -> "REGEX";
            case "SIMILAR TO" -> "CONTAINS";
            case String other -> other;
        };
        boolean compares = compares(plain) || call.getOperator() instanceof SqlLikeOperator;
        return negated(
                negated, compares ? comparison(plain, call, call.getOperandList()) : call(plain, call, operands(call)));
    }

    private SqlNode function(SqlCall call, String name) {
        List<SqlNode> operands = operands(call);
        Optional<SqlOperator> aggregate =
                name.equals("COUNT") ? Optional.of(SqlStdOperatorTable.COUNT) : LibraryAggregate.named(name);
        if (aggregate.isPresent()) {
            if (operands.size() != 1) {
                throw text.error(call, name + " takes 1 argument, not " + operands.size() + ".");
            }
            return aggregate.get().createCall(call.getFunctionQuantifier(), call.getParserPosition(), operands);
        }
        if (call.getFunctionQuantifier() != null) {
            throw text.error(call, "Only an aggregate takes DISTINCT or ALL.");
        }
        return switch (name) {
            case "CAST" -> new CastCalls(this, text).of(call, operands);
            case "INTERVAL" -> throw text.error(call, "An interval can only be added to a date or taken from one.");
            default -> call(name, call, operands);
        };
    }

    private SqlNode comparison(String name, SqlCall call, List<SqlNode> operands) {
        List<SqlNode> copies = new ArrayList<>();
        for (SqlNode operand : operands) {
            copies.add(
                    !copies.isEmpty() && operand instanceof SqlIdentifier quoted && isText.apply(quoted)
                            ? SqlLiteral.createCharString(quoted.getSimple(), quoted.getParserPosition())
                            : copy(operand));
        }
        return call(name, call, copies);
    }

    private SqlNode choice(SqlCase call) {
        List<SqlNode> operands = new ArrayList<>();
        for (int i = 0; i < call.getWhenOperands().size(); i++) {
            operands.add(copy(call.getWhenOperands().get(i)));
            operands.add(copy(call.getThenOperands().get(i)));
        }
        operands.add(copy(requireNonNull(call.getElseOperand())));
        return call("CASE", call, operands);
    }

    private SqlNode sum(SqlCall call) {
        if (!(call.operand(1) instanceof SqlCall interval
                && interval.getOperator().getName().equals("INTERVAL")
                && interval.operandCount() == 2)) {
            return operator(call);
        }
        SqlNode amount = call(call.getOperator().getName(), call, List.of(integer(0, call), copy(interval.operand(1))));
        return call("TIMESTAMPADD", call, List.of(interval.operand(0), amount, copy(call.operand(0))));
    }

    private SqlNode trim(SqlCall call) {
        String name = switch (call.<SqlLiteral>operand(0).getValueAs(SqlTrimFunction.Flag.class)) {
            case BOTH -> "TRIM";
            case LEADING -> "LTRIM";
            case TRAILING -> "RTRIM";
        };
        return call(name, call, List.of(copy(call.operand(2)), copy(call.operand(1))));
    }

    private SqlNode rowNumber(SqlCall call) {
        SqlCall function = call.operand(0);
        if (!function.getOperator().getName().equalsIgnoreCase("ROW_NUMBER") || function.operandCount() > 0) {
            throw text.error(call, "Of the window functions only ROW_NUMBER() is supported.");
        }
        SqlParserPos at = call.getParserPosition();
        return call.getOperator().createCall(at, SqlStdOperatorTable.ROW_NUMBER.createCall(at), copy(call.operand(1)));
    }

    SqlNode call(String name, SqlNode source, List<SqlNode> operands) {
        SqlFunction function = SqlFunctions.find(name)
                .orElseThrow(() -> text.error(
                        source, "There is no function " + name + "." + Spelling.hint(name, Keywords.functions())));
        if (name.startsWith("TO_")
                && operands.size() == 1
                && operands.getFirst() instanceof SqlCharStringLiteral literal) {
            RowErrors errors = new RowErrors();
            function.apply(List.of(Expression.constant(ValueType.STRING, literal.getValueAs(String.class))))
                    .evaluate(new Batch(Schema.EMPTY, 1), errors);
            if (!errors.isEmpty()) {
                throw text.error(source, errors.first().message() + ".");
            }
        }
        return new LibraryOperator(function).createCall(source.getParserPosition(), operands);
    }

    private List<SqlNode> operands(SqlCall call) {
        return call.getOperandList().stream().map(this::copy).toList();
    }

    private static SqlNode negated(boolean negated, SqlNode test) {
        return negated ? SqlStdOperatorTable.NOT.createCall(test.getParserPosition(), test) : test;
    }

    static SqlNode integer(long value, SqlNode source) {
        return SqlLiteral.createExactNumeric(Long.toString(value), source.getParserPosition());
    }
}

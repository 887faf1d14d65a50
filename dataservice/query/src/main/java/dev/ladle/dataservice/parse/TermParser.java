package dev.ladle.dataservice.parse;

import dev.ladle.dataservice.expression.SqlFunctions;
import dev.ladle.dataservice.expression.Term;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.calcite.sql.SqlBinaryStringLiteral;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNumericLiteral;

/** Reads the expressions that the SQL steps hold. */
public final class TermParser {
    private final StandardText text;

    private TermParser(StandardText text) {
        this.text = text;
    }

    /** A blank text is TRUE. */
    public static Term parse(String expression) {
        if (expression.isBlank()) {
            return Term.Literal.TRUE;
        }
        StandardText text = new Dialect(expression, List.of(), List.of()).respell();
        return new TermParser(text).term(new LibraryCalls(text, _ -> false).copy(text.parse(false)));
    }

    private Term term(SqlNode node) {
        return switch (node) {
            case SqlIdentifier name when name.isSimple() -> new Term.Name(name.getSimple());
            case SqlNumericLiteral number ->
                number.isExact()
                        ? Term.of(number.getValueAs(Long.class))
                        : new Term.Literal(ValueType.NUMBER, number.getValueAs(Double.class));
            case SqlCharStringLiteral string -> Term.of(string.getValueAs(String.class));
            case SqlBinaryStringLiteral binary -> new Term.Literal(ValueType.BINARY, binary.getValueAs(byte[].class));
            case SqlLiteral other ->
                other.getValue() == null
                        ? Term.Literal.NULL
                        : new Term.Literal(ValueType.BOOLEAN, other.booleanValue());
            case SqlCall call
            when SqlFunctions.find(call.getOperator().getName()).isPresent() ->
                new Term.Call(call.getOperator().getName(), operands(call));
            default -> throw text.error(node, "A step's expression can only read the fields of its own row.");
        };
    }

    /** The parser nests a chain of ANDs or ORs, which the library takes as one list. */
    private List<Term> operands(SqlCall call) {
        Deque<Term> operands = new ArrayDeque<>();
        SqlCall link = call;
        boolean chain = call.getKind() == SqlKind.AND || call.getKind() == SqlKind.OR;
        while (chain && link.operand(0).getKind() == call.getKind()) {
            operands.push(term(link.operand(1)));
            link = link.operand(0);
        }
        link.getOperandList().reversed().forEach(operand -> operands.push(term(operand)));
        return List.copyOf(operands);
    }
}

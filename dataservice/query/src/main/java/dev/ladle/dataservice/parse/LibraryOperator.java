package dev.ladle.dataservice.parse;

import dev.ladle.dataservice.expression.SqlFunction;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCallBinding;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperatorBinding;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.OperandTypes;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;

/**
 * Shows Calcite a function of our library as a box that it cannot look into. So no rewriting rule changes what an expression
 * means, and the type that validation finds is the one that execution gives.
 */
final class LibraryOperator extends org.apache.calcite.sql.SqlFunction {
    LibraryOperator(SqlFunction function) {
        super(
                function.name(),
                SqlKind.OTHER_FUNCTION,
                call -> resultType(function, call),
                null,
                OperandTypes.VARIADIC,
                SqlFunctionCategory.SYSTEM);
    }

    @Override
    public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
        return typeOf(call, validator, scope);
    }

    /** Checks a call whose operator needs no looking up. */
    static RelDataType typeOf(SqlCall call, SqlValidator validator, SqlValidatorScope scope) {
        try {
            call.getOperandList().forEach(operand -> validator.deriveType(scope, operand));
            return call.getOperator().validateOperands(validator, scope, call);
        } catch (LadleException e) {
            SqlParserPos at = call.getParserPosition();
            throw new CalciteContextException(LadleException.describe(e), e, at.getLineNum(), 1, at.getEndLineNum(), 1);
        }
    }

    private static RelDataType resultType(SqlFunction function, SqlOperatorBinding call) {
        // A text that is compared with a field may be in that field's mask, which is not known here.
        boolean readsTexts = !LibraryCalls.compares(function.name());
        List<Expression> operands = new ArrayList<>();
        for (int i = 0; i < call.getOperandCount(); i++) {
            int index = i;
            ValueType type = SqlTypes.valueType(call.getOperandType(i));
            String name = call instanceof SqlCallBinding written && written.operand(i) instanceof SqlIdentifier column
                    ? column.names.get(column.names.size() - 1)
                    : "";
            operands.add(
                    readsTexts && type == ValueType.STRING && call.isOperandLiteral(i, false)
                            ? Expression.constant(type, call.getOperandLiteralValue(i, String.class))
                            : new Expression(Field.of(name, type), (rows, _) -> rows.stored(index)));
        }
        return SqlTypes.of(function.apply(operands).type());
    }
}

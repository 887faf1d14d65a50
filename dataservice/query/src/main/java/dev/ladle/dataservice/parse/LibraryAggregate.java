package dev.ladle.dataservice.parse;

import dev.ladle.dataservice.expression.Aggregates;
import dev.ladle.steps.statistics.AggregateType;
import java.util.Optional;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.type.OperandTypes;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorScope;

/** An aggregate of Memory group by, which Calcite does not take apart. COUNT is Calcite's own, as subqueries need it. */
public final class LibraryAggregate extends SqlAggFunction {
    private LibraryAggregate(String name, AggregateType type) {
        super(
                name,
                null,
                SqlKind.OTHER_FUNCTION,
                call -> SqlTypes.of(Aggregates.valueType(type, SqlTypes.valueType(call.getOperandType(0)))),
                null,
                OperandTypes.ANY,
                SqlFunctionCategory.SYSTEM,
                false,
                false,
                org.apache.calcite.util.Optionality.FORBIDDEN);
    }

    static Optional<SqlOperator> named(String name) {
        return Aggregates.find(name).map(type -> new LibraryAggregate(name, type));
    }

    @Override
    public RelDataType deriveType(SqlValidator validator, SqlValidatorScope scope, SqlCall call) {
        return LibraryOperator.typeOf(call, validator, scope);
    }
}

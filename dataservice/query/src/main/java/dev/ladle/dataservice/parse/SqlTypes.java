package dev.ladle.dataservice.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeSystemImpl;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeMappingRule;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.jspecify.annotations.Nullable;

/** Calcite's types, of which one stands for each of Kettle's. */
public final class SqlTypes extends SqlTypeFactoryImpl {
    public static final SqlTypes FACTORY = new SqlTypes();

    private static final int MILLIS = 3;
    private static final int NANOS = 9;
    /** Enough that Calcite never rounds a literal. The values themselves have no such limit. */
    private static final int DECIMAL_DIGITS = 400;

    private SqlTypes() {
        super(new RelDataTypeSystemImpl() {
            @Override
            public int getMaxPrecision(SqlTypeName type) {
                return switch (type) {
                    case TIMESTAMP -> NANOS;
                    case DECIMAL -> 2 * DECIMAL_DIGITS;
                    case CHAR, VARCHAR, BINARY, VARBINARY -> Integer.MAX_VALUE;
                    default -> super.getMaxPrecision(type);
                };
            }

            @Override
            public int getMaxScale(SqlTypeName type) {
                return type == SqlTypeName.DECIMAL ? DECIMAL_DIGITS : super.getMaxScale(type);
            }

            @Override
            public boolean shouldConvertRaggedUnionTypesToVarying() {
                return true;
            }
        });
    }

    @Override
    public java.nio.charset.Charset getDefaultCharset() {
        return UTF_8;
    }

    /** Calcite would make a Number of a BigNumber beside one, and lose digits. */
    @Override
    public @Nullable RelDataType leastRestrictive(List<RelDataType> types, SqlTypeMappingRule rule) {
        boolean exact = types.stream().anyMatch(SqlTypeUtil::isDecimal)
                && types.stream().allMatch(SqlTypeUtil::isNumeric);
        return exact ? of(ValueType.BIG_NUMBER) : super.leastRestrictive(types, rule);
    }

    public static RelDataType of(ValueType type) {
        RelDataType sql = switch (type) {
            case INTEGER -> FACTORY.createSqlType(SqlTypeName.BIGINT);
            case NUMBER -> FACTORY.createSqlType(SqlTypeName.DOUBLE);
            case BIG_NUMBER -> FACTORY.createSqlType(SqlTypeName.DECIMAL, 2 * DECIMAL_DIGITS, DECIMAL_DIGITS);
            case BOOLEAN -> FACTORY.createSqlType(SqlTypeName.BOOLEAN);
            case DATE -> FACTORY.createSqlType(SqlTypeName.TIMESTAMP, MILLIS);
            case TIMESTAMP -> FACTORY.createSqlType(SqlTypeName.TIMESTAMP, NANOS);
            case BINARY -> FACTORY.createSqlType(SqlTypeName.VARBINARY);
            case NONE -> FACTORY.createSqlType(SqlTypeName.NULL);
            default -> FACTORY.createSqlType(SqlTypeName.VARCHAR);
        };
        return FACTORY.createTypeWithNullability(sql, true);
    }

    public static ValueType valueType(RelDataType type) {
        return switch (type.getSqlTypeName()) {
            case TINYINT, SMALLINT, INTEGER, BIGINT -> ValueType.INTEGER;
            case REAL, FLOAT, DOUBLE -> ValueType.NUMBER;
            case DECIMAL -> ValueType.BIG_NUMBER;
            case BOOLEAN -> ValueType.BOOLEAN;
            case TIMESTAMP -> type.getPrecision() > MILLIS ? ValueType.TIMESTAMP : ValueType.DATE;
            case BINARY, VARBINARY -> ValueType.BINARY;
            case CHAR, VARCHAR -> ValueType.STRING;
            case NULL -> ValueType.NONE;
            default -> throw new LadleException("A single value is needed where the query has a list of them.");
        };
    }
}

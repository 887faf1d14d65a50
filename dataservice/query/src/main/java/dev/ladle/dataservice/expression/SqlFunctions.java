package dev.ladle.dataservice.expression;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.variable.Variables;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The functions and operators of SQL. Validation, execution and completion all read this one table. */
public final class SqlFunctions {
    /** In SQL the empty text is a value, and not null. */
    public static final String EMPTY_DIFFERS_FROM_NULL = "KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL";

    /** No switch of a run changes what a query means. */
    static final Functions LIBRARY = Functions.of(Variables.NONE.with(EMPTY_DIFFERS_FROM_NULL, "Y"));

    private static final SqlFunctions ALL = new SqlFunctions();

    private final Map<String, SqlFunction> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private SqlFunctions() {
        SqlCasts.declare(this);
        SqlLogic.declare(this);
        SqlNumbers.declare(this);
        SqlTexts.declare(this);
        SqlDates.declare(this);
    }

    public static Optional<SqlFunction> find(String name) {
        return Optional.ofNullable(ALL.byName.get(name));
    }

    static SqlFunction require(String name) {
        return find(name).orElseThrow(() -> new LadleException(name + " is not supported."));
    }

    public static Collection<String> names() {
        return Collections.unmodifiableSet(ALL.byName.keySet());
    }

    public static Conversions conversions() {
        return LIBRARY.conversions();
    }

    /** Several names for one function are separated by commas. */
    void add(String names, int fewest, int most, Function<List<Expression>, Expression> body) {
        for (String name : names.split(",", -1)) {
            byName.put(name, new SqlFunction(name, fewest, most, body));
        }
    }

    void unary(String names, UnaryOperator<Expression> body) {
        add(names, 1, 1, arguments -> body.apply(arguments.getFirst()));
    }

    void binary(String names, BinaryOperator<Expression> body) {
        add(names, 2, 2, arguments -> body.apply(arguments.get(0), arguments.get(1)));
    }
}

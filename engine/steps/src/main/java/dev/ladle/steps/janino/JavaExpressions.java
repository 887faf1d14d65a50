package dev.ladle.steps.janino;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Drivers;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.script.JavaValues;
import dev.ladle.steps.script.RowFunction;
import java.lang.reflect.Method;
import java.util.List;
import java.util.regex.Pattern;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.ExpressionEvaluator;
import org.jspecify.annotations.Nullable;

/** Compiles Java expressions whose variables are fields. */
public final class JavaExpressions {
    /** An expression has no variables of its own, so it needs one of these to keep state or to wait for something. */
    private static final Pattern OUTSIDE = Pattern.compile(
            "\\b(System|Runtime|Thread|ProcessBuilder|Class|getClass|import)\\b|\\b(?!java\\.(lang|math|text|time|util)\\.)[a-z]\\w*(\\.[a-z]\\w*)+\\.[A-Z]");

    private JavaExpressions() {}

    public static Traits traits(List<String> expressions) {
        boolean alone =
                expressions.stream().noneMatch(code -> OUTSIDE.matcher(code).find());
        return (alone ? Traits.ROW_BY_ROW : Traits.IN_ORDER).reaching(Traits.Reach.QUERIES);
    }

    public static Operator operator(Traits traits, Operator.RowByRow work) {
        return traits.needs() == Traits.Needs.ONE_ROW ? work : Operator.oneAtATime(work);
    }

    /** The result has to be of the type's class; an int will do for an Integer. */
    public static RowFunction compile(String code, Schema schema, ValueType type) {
        List<Integer> used = RowFunction.fieldsNamedIn(code, schema);
        ExpressionEvaluator evaluator = new ExpressionEvaluator();
        evaluator.setParentClassLoader(Drivers.withAddedJars());
        evaluator.setParameters(
                used.stream().map(index -> schema.field(index).name()).toArray(String[]::new),
                used.stream()
                        .map(index -> JavaValues.classOf(schema.field(index).type()))
                        .toArray(Class<?>[]::new));
        evaluator.setExpressionType(Object.class);
        evaluator.setThrownExceptions(new Class<?>[] {Exception.class});
        evaluator.setDebuggingInformation(true, true, true);
        try {
            evaluator.cook(code);
        } catch (CompileException | RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            throw new LadleException("The expression does not compile. " + e.getMessage(), e);
        }
        Method method = evaluator.getMethod();
        return new RowFunction(used, values -> checked(invoke(method, values), type));
    }

    private static @Nullable Object invoke(Method method, @Nullable Object[] values) {
        try {
            return method.invoke(null, values);
        } catch (ReflectiveOperationException e) {
            throw new LadleException("the expression threw " + e.getCause(), e);
        }
    }

    private static @Nullable Object checked(@Nullable Object value, ValueType type) {
        if (value == null
                || JavaValues.classOf(type).isInstance(value)
                || (value instanceof Integer && type == ValueType.INTEGER)) {
            return value;
        }
        throw JavaValues.mismatch(value, type);
    }
}

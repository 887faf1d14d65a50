package dev.ladle.steps.janino;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.value.RowFailure;
import dev.ladle.steps.script.StepRows;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.janino.ClassBodyEvaluator;
import org.pentaho.di.trans.steps.userdefinedjavaclass.TransformClassBase;

/** One copy of a user's class, compiled, made and initialised. */
public final class UserClass implements Operator.InOrder {
    private static final String[] IMPORTS = {
        "org.pentaho.di.trans.steps.userdefinedjavaclass.*",
        "org.pentaho.di.trans.step.*",
        "org.pentaho.di.core.row.*",
        "org.pentaho.di.core.*",
        "org.pentaho.di.core.exception.*"
    };

    private final StepRows rows;
    private final List<String> names;
    private final AtomicBoolean stopped = new AtomicBoolean();
    private final TransformClassBase instance;

    /** A class without its heading and outer braces, after its imports. */
    public record Body(String name, String source) {}

    /** Each of the helpers can use those before it. */
    public UserClass(List<Body> helpers, Body main, TransformClassBase.Setup setup) throws Exception {
        rows = setup.rows();
        names = Stream.concat(helpers.stream(), Stream.of(main)).map(Body::name).toList();
        ClassLoader loader = UserClass.class.getClassLoader();
        for (Body helper : helpers) {
            loader = compile(helper, Object.class, "", loader).getClassLoader();
        }
        String constructor = "\npublic " + main.name() + "(" + TransformClassBase.Setup.class.getCanonicalName()
                + " setup) { super(setup); }";
        Class<?> type = compile(main, TransformClassBase.class, constructor, loader);
        rows.context().onStop(() -> stopped.set(true));
        TransformClassBase made = calling(() -> (TransformClassBase)
                type.getConstructor(TransformClassBase.Setup.class).newInstance(setup));
        instance = made;
        if (!calling(() -> made.init(made.data, made.data))) {
            throw new LadleException("The class's init() returned false.");
        }
        rows.context().own(() -> made.dispose(made.data, made.data));
    }

    private static Class<?> compile(Body body, Class<?> base, String added, ClassLoader parent) throws IOException {
        ClassBodyEvaluator evaluator = new ClassBodyEvaluator();
        evaluator.setParentClassLoader(parent);
        evaluator.setClassName(body.name());
        evaluator.setExtendedClass(base);
        evaluator.setDefaultImports(IMPORTS);
        evaluator.setDebuggingInformation(true, true, true);
        try {
            evaluator.cook(Loops.guarded(body.source() + added));
        } catch (CompileException | InternalCompilerException e) {
            throw new LadleException("The class " + body.name() + " does not compile. " + e.getMessage(), e);
        }
        return evaluator.getClazz();
    }

    @Override
    public void run(Input in, Output out) throws Exception {
        rows.connect(in, out);
        instance.data.inputRowMeta = instance.getInputRowMeta();
        instance.data.outputRowMeta = instance.getOutputRowMeta();
        long errors = calling(() -> {
            while (instance.processRow(instance.data, instance.data) && instance.getErrors() == 0) {
                rows.context().checkpoint();
            }
            return instance.getErrors();
        });
        rows.flush();
        if (errors > 0) {
            throw new LadleException("The class reported a failure with setErrors().");
        }
    }

    private <T> T calling(Callable<T> code) throws Exception {
        try {
            return Loops.watching(stopped, code);
        } catch (RowFailure e) {
            throw e;
        } catch (Exception | Loops.Stopped | StackOverflowError | LinkageError e) {
            rows.context().checkpoint();
            Throwable cause = e instanceof InvocationTargetException ? Objects.requireNonNullElse(e.getCause(), e) : e;
            String row = rows.read() > 0 ? "Row " + rows.read() + ": " : "";
            throw new LadleException(
                    row + place(cause) + (cause instanceof LadleException ? cause.getMessage() : cause), e);
        }
    }

    private String place(Throwable failure) {
        return Arrays.stream(failure.getStackTrace())
                .filter(frame -> names.contains(frame.getClassName().replaceFirst("\\$.*", "")))
                .findFirst()
                .map(frame -> frame.getClassName() + ", line " + frame.getLineNumber() + ": ")
                .orElse("");
    }
}

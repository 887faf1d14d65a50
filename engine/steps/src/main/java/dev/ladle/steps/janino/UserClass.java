package dev.ladle.steps.janino;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.value.RowFailure;
import dev.ladle.steps.script.StepRows;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pentaho.di.trans.steps.userdefinedjavaclass.TransformClassBase;

/** One copy of a user's class, compiled, made and initialised. */
public final class UserClass implements Operator.InOrder {
    private static final Pattern INIT = Pattern.compile("\\binit\\s*\\([^()]*\\)\\s*\\{");
    private static final Pattern ASKS_FOR_FIELDS =
            Pattern.compile("\\b(data\\.(in|out)|get(In|Out))putRowMeta\\b|\\bFields\\.");

    private final StepRows rows;
    private final List<String> names;
    private final AtomicBoolean stopped = new AtomicBoolean();
    private final TransformClassBase instance;
    private final boolean waitsForFields;

    /** A class without its heading and outer braces, after its imports. */
    public record Body(String name, String source) {}

    /** Each of the helpers can use those before it. */
    public UserClass(List<Body> helpers, Body main, TransformClassBase.Setup setup) throws Exception {
        rows = setup.rows();
        names = Stream.concat(helpers.stream(), Stream.of(main)).map(Body::name).toList();
        Class<?> type = UserCompiler.load(helpers, main);
        rows.context().onStop(() -> stopped.set(true));
        instance = calling(() -> (TransformClassBase)
                type.getConstructor(TransformClassBase.Setup.class).newInstance(setup));
        waitsForFields = waitsForFields(main);
        if (!waitsForFields) {
            init();
        }
    }

    /** Fields are certain only once rows arrive, so an init() that asks for them runs then. */
    static boolean waitsForFields(Body main) {
        return ASKS_FOR_FIELDS.matcher(initOf(main.source())).find();
    }

    /** The text between the braces of init(); empty if there is none. */
    private static String initOf(String source) {
        Matcher heading = INIT.matcher(source);
        if (!heading.find()) {
            return "";
        }
        int end = heading.end();
        for (int depth = 1; depth > 0 && end < source.length(); end++) {
            depth += source.charAt(end) == '{' ? 1 : 0;
            depth -= source.charAt(end) == '}' ? 1 : 0;
        }
        return source.substring(heading.end(), end);
    }

    private void init() throws Exception {
        if (!calling(() -> instance.init(instance.data, instance.data))) {
            throw new LadleException("The class's init() returned false.");
        }
        rows.context().own(() -> instance.dispose(instance.data, instance.data));
    }

    @Override
    public void run(Input in, Output out) throws Exception {
        rows.connect(in, out);
        instance.data.inputRowMeta = instance.getInputRowMeta();
        instance.data.outputRowMeta = instance.getOutputRowMeta();
        if (waitsForFields) {
            init();
        }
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

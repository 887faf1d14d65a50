package dev.ladle.steps.javascript;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.database.Drivers;
import dev.ladle.engine.log.Log;
import dev.ladle.steps.script.ScriptVariables;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.ImporterTopLevel;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.WrappedException;

/** The global variables of some scripts, with the added functions among them. One thread may use it at a time. */
public final class ScriptScope {
    private static final int INSTRUCTIONS_BETWEEN_CHECKS = 100_000;

    private final ContextFactory contexts;
    private final Runnable checkpoint;
    private final ScriptableObject globals;
    private final Library library;

    /** A named piece of code. Errors are placed by its name. */
    public record Code(String name, String text) {}

    /** The checkpoint is called as the script runs, and ends it by throwing. */
    public ScriptScope(ScriptVariables variables, Log log, Runnable checkpoint) {
        this.checkpoint = checkpoint;
        ClassLoader classes = Drivers.withAddedJars();
        contexts = new ContextFactory() {
            @Override
            protected Context makeContext() {
                Context context = super.makeContext();
                context.setLanguageVersion(Context.VERSION_ES6);
                context.setInstructionObserverThreshold(INSTRUCTIONS_BETWEEN_CHECKS);
                context.setApplicationClassLoader(classes);
                context.setWrapFactory(new DecimalWrapping());
                return context;
            }

            // Keys that are numbers keep the order in which they were set, as in Kettle's JavaScript.
            @Override
            protected boolean hasFeature(Context context, int feature) {
                return feature != Context.FEATURE_ENUMERATE_IDS_FIRST && super.hasFeature(context, feature);
            }

            @Override
            protected void observeInstructionCount(Context context, int count) {
                checkpoint.run();
            }
        };
        globals = contexts.call(ImporterTopLevel::new);
        library = new Library(globals);
        try (Context _ = enter()) {
            TextLibrary.define(library);
            NumberAndDateLibrary.define(library);
            OutsideLibrary.define(library, variables, log);
            library.action("LoadScriptFile", 1, Library.ANY, given -> {
                for (int i = 0; i < given.count(); i++) {
                    load(new Code(
                            given.text(i),
                            OutsideLibrary.read(variables.environment().locate(given.text(i)), UTF_8)));
                }
            });
        }
    }

    /** Runs a script with the given variables, and tells whether its last value counts as true. */
    public boolean holds(Code code, Map<String, Object> values) {
        try (Context _ = enter()) {
            values.forEach(this::put);
            return Context.toBoolean(guarded(() -> load(code)));
        }
    }

    /** All that follows needs an open context. */
    Context enter() {
        return contexts.enterContext();
    }

    ScriptableObject globals() {
        return globals;
    }

    Library library() {
        return library;
    }

    void put(String name, @Nullable Object value) {
        globals.put(name, globals, JsValues.toScript(value, globals));
    }

    @Nullable
    Object get(String name) {
        return globals.get(name, globals);
    }

    @Nullable
    Object load(Code code) {
        return Context.getCurrentContext().evaluateString(globals, code.text(), code.name(), 1, null);
    }

    /** For any number of scopes and threads. Only code that may never end needs to count its way to the next checkpoint. */
    static Script compile(Code code, boolean mayNeverEnd) {
        Context.getCurrentContext().setGenerateObserverCount(mayNeverEnd);
        return Context.getCurrentContext().compileString(code.text(), code.name(), 1, null);
    }

    /** Turns a script's failure into a {@link LadleException} that gives its line. */
    <T extends @Nullable Object> T guarded(Supplier<T> script) {
        try {
            return script.get();
        } catch (RhinoException e) {
            checkpoint.run();
            String cause = e instanceof WrappedException wrapped
                    ? wrapped.getWrappedException().toString()
                    : e.details();
            throw new LadleException(
                    (e.lineNumber() > 0 ? e.sourceName() + ", line " + e.lineNumber() + ": " : "") + cause, e);
        } catch (StackOverflowError e) {
            throw new LadleException("The script's functions call each other without end.", e);
        }
    }
}

package dev.ladle.steps.xml;

import dev.ladle.engine.step.Environment;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** The stylesheets or schemas that a step has used last, so that rows which name the same one compile it once. */
public final class Compiled<T> {
    private static final int MOST_KEPT = 64;

    private final Map<String, T> kept = new LinkedHashMap<>();
    private final Environment environment;
    private final boolean areFiles;
    private final Function<XmlSource, T> compiler;

    public Compiled(Environment environment, boolean areFiles, Function<XmlSource, T> compiler) {
        this.environment = environment;
        this.areFiles = areFiles;
        this.compiler = compiler;
    }

    public T of(String nameOrText) throws IOException {
        T compiled = kept.remove(nameOrText);
        if (compiled == null) {
            try (XmlSource source =
                    areFiles ? XmlSource.of(environment.locate(nameOrText)) : XmlSource.of(nameOrText)) {
                compiled = compiler.apply(source);
            }
        }
        kept.put(nameOrText, compiled);
        if (kept.size() > MOST_KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        return compiled;
    }
}

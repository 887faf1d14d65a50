package dev.ladle.engine.plugin;

import dev.ladle.engine.step.Operator;

/**
 * While it is open, a plugin's class loader is the thread's context loader, through which libraries such as Kafka's and
 * Hadoop's find their own classes.
 */
public final class PluginContext implements AutoCloseable {
    private final ClassLoader before = Thread.currentThread().getContextClassLoader();

    private PluginContext() {}

    /** For the plugin that the object's class is from. It changes nothing for one of Ladle's own. */
    public static PluginContext of(Object part) {
        ClassLoader loader = part.getClass().getClassLoader();
        return loader instanceof PluginLoader ? enter(loader) : new PluginContext();
    }

    /** Has a step that loops on a thread of its own do so in the context of the plugin that its settings are from. */
    public static Operator around(Object settings, Operator operator) {
        if (settings.getClass().getClassLoader() instanceof PluginLoader && operator instanceof Operator.InOrder loop) {
            return Operator.inOrder((in, out) -> {
                try (PluginContext _ = of(settings)) {
                    loop.run(in, out);
                }
            });
        }
        return operator;
    }

    static PluginContext enter(ClassLoader loader) {
        PluginContext context = new PluginContext();
        Thread.currentThread().setContextClassLoader(loader);
        return context;
    }

    @Override
    public void close() {
        Thread.currentThread().setContextClassLoader(before);
    }
}

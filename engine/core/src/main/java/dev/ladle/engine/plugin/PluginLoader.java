package dev.ladle.engine.plugin;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the JDK and Ladle's own classes from above, and all else from the plugin's jars first. */
final class PluginLoader extends URLClassLoader {
    static final String SERVICES = "META-INF/services/";

    static {
        registerAsParallelCapable();
    }

    private final ClassLoader ladle;

    PluginLoader(String name, URL[] jars, ClassLoader ladle) {
        super(name, jars, getPlatformClassLoader());
        this.ladle = ladle;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("dev.ladle.") && ladle.getResource(fileOf(name)) != null) {
            return ladle.loadClass(name);
        }
        try {
            return super.findClass(name);
        } catch (ClassNotFoundException _) {
            return ladle.loadClass(name);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = super.getResource(name);
        return own != null || isOwnService(name) ? own : ladle.getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        List<URL> found = Collections.list(super.getResources(name));
        if (!isOwnService(name)) {
            found.addAll(Collections.list(ladle.getResources(name)));
        }
        return Collections.enumeration(found.stream().distinct().toList());
    }

    /**
     * Whether the name lists providers of which the plugin is to see only its own: those of Ladle's services, and of a
     * library that it has a copy of, whose interface Ladle's providers would not implement.
     */
    private boolean isOwnService(String name) {
        return name.startsWith(SERVICES)
                && (name.startsWith(SERVICES + "dev.ladle.")
                        || findResource(fileOf(name.substring(SERVICES.length()))) != null);
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }
}

package dev.ladle.jdbc;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Stands behind one of JDBC's interfaces, which have some 600 methods. A call goes to the public method of the subclass that
 * has its signature; failing that it gets its constant from {@code answers.properties}; failing that it is unsupported.
 */
abstract class Facade<T> implements InvocationHandler {
    private static final Properties ANSWERS = answers();
    private static final List<String> EVEN_IF_CLOSED =
            Arrays.asList("close", "isClosed", "isValid", "abort", "cancel", "toString");
    private static final Map<List<Object>, Optional<Method>> OWN_METHODS = new ConcurrentHashMap<>();

    /** What the client holds. */
    final T face;

    private final Class<? extends T> type;

    Facade(Class<? extends T> type) {
        this.type = type;
        this.face = type.cast(Proxy.newProxyInstance(Facade.class.getClassLoader(), new Class<?>[] {type}, this));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] given) throws Throwable {
        @Nullable Object[] arguments = given == null ? new Object[0] : given;
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? proxy == arguments[0] : method.invoke(this);
        }
        if (!EVEN_IF_CLOSED.contains(method.getName())) {
            requireOpen();
        }
        Optional<Method> own = OWN_METHODS.computeIfAbsent(Arrays.asList(getClass(), method), key -> own(method));
        if (own.isPresent()) {
            try {
                return own.get().invoke(this, arguments);
            } catch (InvocationTargetException e) {
                throw Objects.requireNonNull(e.getCause());
            }
        }
        String answer = ANSWERS.getProperty(nameOf(method));
        return answer == null ? otherwise(method, arguments) : constant(answer, method.getReturnType());
    }

    /** Answers a call that has neither a method nor a constant. */
    @Nullable
    Object otherwise(Method method, @Nullable Object[] arguments) throws SQLException {
        throw Errors.unsupported(nameOf(method));
    }

    public boolean isClosed() {
        return false;
    }

    public boolean isWrapperFor(Class<?> wanted) {
        return wanted.isInstance(face);
    }

    public Object unwrap(Class<?> wanted) throws SQLException {
        if (!isWrapperFor(wanted)) {
            throw Errors.misuse("This " + type.getSimpleName() + " is no " + wanted.getName() + ".");
        }
        return wanted.cast(face);
    }

    final void requireOpen() throws SQLException {
        if (isClosed()) {
            throw Errors.of(
                    type == Connection.class ? "08003" : "HY010", "The " + type.getSimpleName() + " is closed.");
        }
    }

    private Optional<Method> own(Method method) {
        try {
            Method own = getClass().getMethod(method.getName(), method.getParameterTypes());
            own.setAccessible(true);
            return Optional.of(own);
        } catch (NoSuchMethodException e) {
            return Optional.empty();
        }
    }

    private static String nameOf(Method method) {
        return method.getDeclaringClass().getSimpleName() + "." + method.getName();
    }

    private static @Nullable Object constant(String answer, Class<?> type) throws SQLException {
        if (answer.startsWith("@")) {
            return constant(ANSWERS.getProperty(answer.substring(1), ""), type);
        }
        if (type == ResultSet.class) {
            return new Table(answer).result();
        }
        return answer.isEmpty() ? null : Values.as(type, answer.replace("\"\"", ""));
    }

    private static Properties answers() {
        try (InputStream in = Facade.class.getResourceAsStream("answers.properties")) {
            Properties answers = new Properties();
            answers.load(Objects.requireNonNull(in));
            return answers;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

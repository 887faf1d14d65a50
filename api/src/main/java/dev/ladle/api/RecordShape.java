package dev.ladle.api;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Schema;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads and makes the records of a caller's class, which need not be public. */
final class RecordShape {
    private static final ClassValue<RecordShape> SHAPES = new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
            return new RecordShape(type);
        }
    };

    private final Method[] accessors;
    private final Constructor<?> constructor;

    private RecordShape(Class<?> type) {
        accessors = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getAccessor)
                .toArray(Method[]::new);
        Method.setAccessible(accessors, true);
        try {
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(accessors).map(Method::getReturnType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(type + " has no canonical constructor", e);
        }
        constructor.setAccessible(true);
    }

    static RecordShape of(Class<?> type) {
        return SHAPES.get(type);
    }

    /** The position of the field that a component's name stands for, or -1. */
    static int indexIn(Schema schema, String component) {
        int index = schema.indexOf(component);
        for (int i = 0; index < 0 && i < schema.size(); i++) {
            if (bare(schema.field(i).name()).equalsIgnoreCase(bare(component))) {
                index = i;
            }
        }
        return index;
    }

    int size() {
        return accessors.length;
    }

    String name(int component) {
        return accessors[component].getName();
    }

    Class<?> type(int component) {
        return accessors[component].getReturnType();
    }

    @Nullable
    Object get(Object record, int component) {
        try {
            return accessors[component].invoke(record);
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    Object create(@Nullable Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw failure(e);
        }
    }

    private static String bare(String name) {
        return name.replace("_", "").replace(" ", "");
    }

    private static RuntimeException failure(ReflectiveOperationException e) {
        return e instanceof InvocationTargetException && e.getCause() instanceof RuntimeException thrown
                ? thrown
                : new LadleException(e.toString(), e);
    }
}

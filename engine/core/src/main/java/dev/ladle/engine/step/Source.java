package dev.ladle.engine.step;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A stream that is read once, with {@link #next()} or a for loop. */
@FunctionalInterface
public interface Source<T> extends Iterable<T> {
    /** Null at the end. */
    @Nullable
    T next();

    default <R> Source<R> map(Function<T, R> function) {
        return () -> {
            T item = next();
            return item == null ? null : function.apply(item);
        };
    }

    @Override
    default Iterator<T> iterator() {
        return new Iterator<>() {
            private @Nullable T ahead;

            @Override
            public boolean hasNext() {
                if (ahead == null) {
                    ahead = Source.this.next();
                }
                return ahead != null;
            }

            @Override
            public T next() {
                T item = hasNext() ? ahead : null;
                if (item == null) {
                    throw new NoSuchElementException();
                }
                ahead = null;
                return item;
            }
        };
    }
}

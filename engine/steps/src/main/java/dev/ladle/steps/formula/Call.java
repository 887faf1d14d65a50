package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arguments of one call. Each is evaluated when it is asked for, so a function can leave some out. */
record Call(List<Term> arguments, @Nullable Object[] fields, Coercions as) {
    int count() {
        return arguments.size();
    }

    @Nullable
    Object value(int index) {
        return arguments.get(index).evaluate(fields);
    }

    Object present(int index) {
        return NotAvailable.unlessPresent(value(index));
    }

    BigDecimal number(int index) {
        return as.number(value(index));
    }

    double real(int index) {
        return number(index).doubleValue();
    }

    int whole(int index) {
        return number(index).toBigInteger().intValueExact();
    }

    int whole(int index, int ifMissing) {
        return index < count() ? whole(index) : ifMissing;
    }

    int atLeast(int least, int index, int ifMissing) {
        int value = whole(index, ifMissing);
        if (value < least) {
            throw new LadleException("argument " + (index + 1) + " is " + value + ", but must be at least " + least);
        }
        return value;
    }

    String text(int index) {
        return as.text(value(index));
    }

    boolean logical(int index) {
        return as.logical(value(index));
    }

    LocalDateTime time(int index) {
        return as.time(value(index));
    }

    IntStream indexes() {
        return IntStream.range(0, count());
    }

    /** All arguments but the blank ones. */
    List<Object> values() {
        return indexes()
                .<@Nullable Object>mapToObj(this::value)
                .filter(Objects::nonNull)
                .toList();
    }

    int compare() {
        return as.compare(present(0), present(1));
    }
}

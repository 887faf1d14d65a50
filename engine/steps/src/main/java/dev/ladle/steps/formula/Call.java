package dev.ladle.steps.formula;

import dev.ladle.engine.LadleException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arguments of one call. Each is evaluated when it is asked for, so a function can leave some out. */
record Call(List<Term> arguments, @Nullable Object[] fields, Coercions as) {
    int count() {
        return arguments.size();
    }

    Object value(int index) {
        return arguments.get(index).evaluate(fields);
    }

    /** Empty for an argument that is not available or fails. */
    Optional<Object> attempted(int index) {
        try {
            return Optional.of(value(index));
        } catch (NotAvailable | LadleException e) {
            return Optional.empty();
        }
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
        Object value = value(index);
        // Kettle writes a field as Java does, and only what it has computed as a spreadsheet would.
        return arguments.get(index) instanceof Term.Reference && !(value instanceof byte[])
                ? value.toString()
                : as.text(value);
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

    List<BigDecimal> numbers() {
        return indexes().mapToObj(this::number).toList();
    }

    /** The arguments that have a value. */
    List<Object> known() {
        return indexes().mapToObj(this::attempted).flatMap(Optional::stream).toList();
    }

    int compare() {
        return as.compare(value(0), value(1));
    }
}

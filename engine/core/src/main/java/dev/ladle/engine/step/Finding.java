package dev.ladle.engine.step;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Something that a check has to say about a step's settings.
 *
 * @param canMeet whether it can come about with these fields in the main input
 * @param canMeetAt whether it can come about at the step of this name, with its hops and connections
 */
public record Finding(
        Severity severity, String message, Predicate<Schema> canMeet, BiPredicate<Transformation, String> canMeetAt) {
    @SuppressWarnings("UnnecessaryLambda") // One instance, so that equal findings are equal.
    private static final Predicate<Schema> ALWAYS = _ -> true;

    @SuppressWarnings("UnnecessaryLambda") // Likewise.
    private static final BiPredicate<Transformation, String> ANYWHERE = (_, _) -> true;

    public Finding(Severity severity, String message) {
        this(severity, message, ALWAYS, ANYWHERE);
    }

    /** The worst comes first. */
    public enum Severity {
        /** An option that Ladle lacks. The run is refused. */
        UNSUPPORTED,
        /** The step will probably fail. */
        PROBLEM,
        /** The step relies on something that the checks cannot see, and that may well be so. */
        HINT,
        /** Ladle may deliberately give another result than Kettle; see docs/kettle-differences.md. */
        DIFFERENCE
    }

    /** The option is named as the dialog labels it. */
    public static Finding unsupported(String option) {
        return new Finding(Severity.UNSUPPORTED, option);
    }

    public static Finding problem(String message) {
        return new Finding(Severity.PROBLEM, message);
    }

    public static Finding hint(String message) {
        return new Finding(Severity.HINT, message);
    }

    public static Finding difference(String message) {
        return new Finding(Severity.DIFFERENCE, message);
    }

    /** The same, for the checks to leave out if the input is known and fails the test. */
    public Finding onlyIf(Predicate<Schema> input) {
        return new Finding(severity, message, input, canMeetAt);
    }

    /** As {@link #onlyIf}, for a field that may be of one of some types. One that the input lacks may be of any. */
    public Finding onlyIf(String field, Predicate<ValueType> type) {
        return onlyIf(input ->
                input.indexOf(field) < 0 || type.test(input.field(field).type()));
    }

    /** The same, for the checks to leave out if the step's surroundings fail the test. */
    public Finding onlyAt(BiPredicate<Transformation, String> place) {
        return new Finding(severity, message, canMeet, place);
    }

    public Finding onlyWithErrorHop() {
        return onlyAt((transformation, step) ->
                transformation.nextSteps(step).stream().anyMatch(next -> transformation.isErrorHop(step, next)));
    }
}

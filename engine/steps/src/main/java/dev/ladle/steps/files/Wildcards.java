package dev.ladle.steps.files;

import dev.ladle.engine.LadleException;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Kettle's wildcards, which are regular expressions for a whole name. */
public final class Wildcards {
    public static final String HELP = "A regular expression for the whole name, such as .*\\.csv";

    private Wildcards() {}

    /** An empty wildcard takes every name. */
    public static Predicate<String> including(String wildcard) {
        return wildcard.isEmpty() ? _ -> true : compiled(wildcard);
    }

    /** The names to leave out. An empty wildcard matches none. */
    public static Predicate<String> excluding(String wildcard) {
        return wildcard.isEmpty() ? _ -> false : compiled(wildcard);
    }

    public static Predicate<String> of(String include, String exclude) {
        return including(include).and(excluding(exclude).negate());
    }

    private static Predicate<String> compiled(String wildcard) {
        try {
            return Pattern.compile(wildcard).asMatchPredicate();
        } catch (PatternSyntaxException e) {
            throw new LadleException(
                    "The wildcard '" + wildcard + "' is not a regular expression: " + e.getDescription()
                            + ". For all CSV files, write .*\\.csv",
                    e);
        }
    }
}

package dev.ladle.jobs.common;

import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;

/** When an entry that works on many files has succeeded. */
public enum SuccessRule implements AnnotatedChoice {
    @Option(code = "success_if_no_errors", label = "Nothing fails")
    NO_ERRORS,
    @Option(code = "success_when_at_least", label = "At least this many succeed")
    AT_LEAST,
    @Option(code = "success_if_errors_less", label = "Fewer than this many fail")
    FEW_ERRORS
}

package dev.ladle.engine.step;

/** Something that a check has to say about a step's settings. */
public record Finding(Severity severity, String message) {

    public enum Severity {
        /** An option that Ladle lacks. The run is refused. */
        UNSUPPORTED,
        /** The step will probably fail. */
        PROBLEM,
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

    public static Finding difference(String message) {
        return new Finding(Severity.DIFFERENCE, message);
    }
}

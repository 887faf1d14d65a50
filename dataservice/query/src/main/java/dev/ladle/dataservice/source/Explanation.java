package dev.ladle.dataservice.source;

import java.util.List;

/** How a service's rows are got for a query: what Optimized Queries shows. */
public record Explanation(String service, CacheUse cache, List<Optimization> optimizations) {

    public enum CacheUse {
        OFF("disabled"),
        HIT("hit"),
        /** Another query is filling the cache with rows that cover this one. */
        SHARED("shares the run of another query"),
        MISS("miss");

        private final String label;

        CacheUse(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /**
     * One pushdown.
     *
     * @param before an input step's query, or a parameter with its value
     * @param after equal to {@code before} if nothing was pushed
     * @param bound the values that the source gets apart from the text
     * @param notes why the filter, or a part of it, was not pushed
     */
    public record Optimization(String title, String before, String after, List<String> bound, List<String> notes) {
        public boolean isPushed() {
            return !before.equals(after);
        }
    }

    /** As lines, each with its line end. */
    public String text() {
        StringBuilder text =
                new StringBuilder("Data service " + service + "\n  Service Cache: " + cache.label() + "\n");
        for (Optimization optimization : optimizations) {
            text.append(optimization.title().indent(2));
            append(text, "Before", optimization.before());
            if (optimization.isPushed()) {
                append(text, "After", optimization.after());
            }
            if (!optimization.bound().isEmpty()) {
                append(text, "Bound values", String.join(", ", optimization.bound()));
            }
            optimization.notes().forEach(note -> append(text, "Not pushed", note));
        }
        return text.toString();
    }

    private static void append(StringBuilder text, String label, String value) {
        String lines = value.strip();
        text.append((label + (lines.contains("\n") ? ":\n" + lines.indent(2) : ": " + lines)).indent(4));
    }
}

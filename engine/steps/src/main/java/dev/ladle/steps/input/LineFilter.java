package dev.ladle.steps.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.text.LineSelector.Verdict;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A row of the table of filters of {@link TextFileInput}. */
public record LineFilter(
        @Setting(
                tag = "filter_string",
                label = "Text",
                kind = Kind.VARIABLE_TEXT,
                help = "Spoon stores it as Base64: and a code; plain text works too.")
        String text,

        @Setting(
                tag = "filter_position",
                label = "Position",
                help = "From 0, ignoring case; -1 for anywhere in the line.",
                absent = "-1")
        int position,

        @Setting(tag = "filter_is_last_line", label = "Stop here")
        boolean stops,

        @Setting(tag = "filter_is_positive", label = "Keep only matches")
        boolean keeps) {
    private static final String ENCODED = "Base64: ";

    /** All filters as one; null if there are none. */
    static @Nullable Function<String, Verdict> combined(List<LineFilter> filters, Environment environment) {
        List<LineFilter> resolved =
                filters.stream().map(filter -> filter.resolved(environment)).toList();
        Verdict unmatched = filters.stream().anyMatch(LineFilter::keeps) ? Verdict.DROP : Verdict.KEEP;
        return filters.isEmpty() ? null : line -> judge(resolved, line, unmatched);
    }

    private static Verdict judge(List<LineFilter> filters, String line, Verdict unmatched) {
        Verdict verdict = unmatched;
        for (LineFilter filter : filters) {
            if (filter.matches(line)) {
                if (!filter.keeps) {
                    return filter.stops ? Verdict.STOP : Verdict.DROP;
                }
                verdict = Verdict.KEEP;
            }
        }
        return verdict;
    }

    private LineFilter resolved(Environment environment) {
        String plain = text.startsWith(ENCODED)
                ? new String(Base64.getMimeDecoder().decode(text.substring(ENCODED.length())), UTF_8)
                : text;
        return new LineFilter(environment.expand(plain), position, stops, keeps);
    }

    private boolean matches(String line) {
        return !text.isEmpty()
                && (position < 0 ? line.contains(text) : line.regionMatches(true, position, text, 0, text.length()));
    }
}

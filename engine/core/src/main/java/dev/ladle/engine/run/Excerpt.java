package dev.ladle.engine.run;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a run stand for a piece of a run elsewhere, which logs the steps' ends and failures itself.
 *
 * @param variables those of the step copy in that run; they hide all others
 * @param fields by step, what its rows are like if it gives none
 * @param last the step whose rows go to the sink and along no hop
 * @param sink gets them with the step that they are sent to, or null for none in particular
 */
public record Excerpt(
        Map<String, String> variables,
        Map<String, Schema> fields,
        String last,
        BiConsumer<@Nullable String, Batch> sink) {}

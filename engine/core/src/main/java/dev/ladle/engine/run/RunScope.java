package dev.ladle.engine.run;

import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.step.RunResource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the steps of one run have in common. */
final class RunScope {
    private final Map<Object, Object> values = new LinkedHashMap<>();
    private final Map<String, ResultFile> resultFiles = new LinkedHashMap<>();
    private ResultRows.@Nullable Builder resultRows;

    synchronized <T> T get(Object key, Class<T> type, Supplier<T> create) {
        Object value = values.get(key);
        if (value == null) {
            // Not computeIfAbsent: making one value may ask for another.
            value = create.get();
            values.put(key, value);
        }
        return type.cast(value);
    }

    synchronized void addResultFile(ResultFile file) {
        resultFiles.put(file.url(), file);
    }

    synchronized List<ResultFile> resultFiles() {
        return List.copyOf(resultFiles.values());
    }

    synchronized ResultRows.Builder resultRows() {
        if (resultRows == null) {
            resultRows = new ResultRows.Builder();
        }
        return resultRows;
    }

    synchronized Optional<ResultRows> builtResultRows() {
        return Optional.ofNullable(resultRows).map(ResultRows.Builder::build);
    }

    /** Ends every resource and returns the first failure; after one, the rest are told that the run failed. */
    synchronized @Nullable Exception end(boolean succeeded) {
        Exception failure = null;
        for (Object value : List.copyOf(values.values()).reversed()) {
            try {
                if (value instanceof RunResource resource) {
                    resource.end(succeeded && failure == null);
                }
            } catch (Exception e) {
                failure = failure == null ? e : failure;
            }
        }
        return failure;
    }
}

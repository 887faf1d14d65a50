package dev.ladle.designer.sidebar;

import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.step.Folder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The step types on offer. */
public record Palette(List<StepType> types) {
    /** Those whose title or id has every word of the query; failing that, those whose folder and help do. */
    public Map<Folder, List<StepType>> search(String query) {
        List<StepType> named = matching(query, type -> type.title() + " " + type.id());
        List<StepType> found = named.isEmpty()
                ? matching(query, type -> type.title() + " " + type.folder().title() + " " + type.help())
                : named;
        return found.stream().collect(Collectors.groupingBy(StepType::folder, TreeMap::new, Collectors.toList()));
    }

    private List<StepType> matching(String query, Function<StepType, String> text) {
        List<String> words = Arrays.asList(query.toLowerCase(Locale.ROOT).split("\\s+"));
        return types.stream()
                .filter(type -> words.stream().allMatch(text.apply(type).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(StepType::title, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }
}

package dev.ladle.designer.sidebar;

import dev.ladle.designer.diagram.NodeType;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The types of step or job entry on offer. */
public record Palette(List<NodeType> types) {
    /** Those whose title or id has every word of the query; failing that, those whose folder and help do. */
    public Map<String, List<NodeType>> search(String query) {
        List<NodeType> named = matching(query, type -> type.title() + " " + type.id());
        List<NodeType> found = named.isEmpty()
                ? matching(query, type -> type.title() + " " + type.folder() + " " + type.help())
                : named;
        return found.stream()
                .sorted(Comparator.comparingInt(NodeType::folderRank))
                .collect(Collectors.groupingBy(NodeType::folder, LinkedHashMap::new, Collectors.toList()));
    }

    private List<NodeType> matching(String query, Function<NodeType, String> text) {
        List<String> words = Arrays.asList(query.toLowerCase(Locale.ROOT).split("\\s+"));
        return types.stream()
                .filter(type -> words.stream().allMatch(text.apply(type).toLowerCase(Locale.ROOT)::contains))
                .sorted(Comparator.comparing(NodeType::title, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }
}

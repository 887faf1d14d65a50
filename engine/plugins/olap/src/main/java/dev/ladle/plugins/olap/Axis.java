package dev.ladle.plugins.olap;

import dev.ladle.engine.LadleException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The headings of an axis, laid out as Kettle does: each hierarchy takes one place for each level that it shows. */
final class Axis {
    private static final int MANY_POSITIONS = 50;

    private final List<List<Member>> positions;
    private final Map<Member, List<Member>> lineages = new HashMap<>();
    /** For each hierarchy, the first and the last depth that it shows. */
    private final int[] tops;

    private final int[] bottoms;

    Axis(List<List<Member>> positions, Lineages cube) {
        this.positions = positions;
        tops = new int[positions.isEmpty() ? 0 : positions.getFirst().size()];
        bottoms = new int[tops.length];
        if (positions.stream().anyMatch(position -> position.size() != tops.length)) {
            throw new LadleException("The OLAP server gives an axis whose tuples differ in length.");
        }
        for (int hierarchy = 0; hierarchy < tops.length; hierarchy++) {
            List<List<Member>> shown = new ArrayList<>();
            for (List<Member> position : positions) {
                shown.add(lineages.computeIfAbsent(
                        position.get(hierarchy), member -> cube.of(member, positions.size() > MANY_POSITIONS)));
            }
            tops[hierarchy] = top(shown);
            bottoms[hierarchy] = shown.stream()
                    .mapToInt(lineage -> lineage.getFirst().depth())
                    .max()
                    .orElse(0);
        }
    }

    /** The All member has a place only if it is on the axis itself. */
    private static int top(List<List<Member>> shown) {
        if (shown.stream().anyMatch(lineage -> lineage.getFirst().isAll())) {
            return 0;
        }
        boolean hasAll = shown.stream().anyMatch(lineage -> lineage.getLast().isAll());
        return (hasAll || shown.stream().allMatch(lineage -> lineage.getLast().depth() > 0)) ? 1 : 0;
    }

    int size() {
        return positions.size();
    }

    int width() {
        return IntStream.range(0, tops.length).map(this::widthOf).sum();
    }

    private int widthOf(int hierarchy) {
        return bottoms[hierarchy] - tops[hierarchy] + 1;
    }

    /** The members in the places of a position. Those below its own members are null. */
    @Nullable
    Member[] at(int position) {
        @Nullable Member[] places = new Member[width()];
        int start = 0;
        for (int hierarchy = 0; hierarchy < tops.length; hierarchy++) {
            for (Member member : lineages.getOrDefault(positions.get(position).get(hierarchy), List.of())) {
                // One that the query calculates may stand beside an All member that has no place.
                if (!member.isAll() || tops[hierarchy] == 0) {
                    places[start + Math.max(0, member.depth() - tops[hierarchy])] = member;
                }
            }
            start += widthOf(hierarchy);
        }
        return places;
    }
}

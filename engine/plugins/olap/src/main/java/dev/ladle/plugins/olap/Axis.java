package dev.ladle.plugins.olap;

import dev.ladle.engine.LadleException;
import java.util.Arrays;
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
        Arrays.fill(tops, 1);
        for (List<Member> position : positions) {
            if (position.size() != tops.length) {
                throw new LadleException("The OLAP server gives an axis whose tuples differ in length.");
            }
            for (int hierarchy = 0; hierarchy < tops.length; hierarchy++) {
                List<Member> lineage = lineages.computeIfAbsent(
                        position.get(hierarchy), member -> cube.of(member, positions.size() > MANY_POSITIONS));
                int depth = lineage.getFirst().depth();
                // The All member has a place only if it is on the axis itself.
                if (depth == 0
                        || (lineage.getLast().depth() == 0 && !lineage.getLast().isAll())) {
                    tops[hierarchy] = 0;
                }
                bottoms[hierarchy] = Math.max(bottoms[hierarchy], depth);
            }
        }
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
                if (member.depth() >= tops[hierarchy]) {
                    places[start + member.depth() - tops[hierarchy]] = member;
                }
            }
            start += widthOf(hierarchy);
        }
        return places;
    }
}

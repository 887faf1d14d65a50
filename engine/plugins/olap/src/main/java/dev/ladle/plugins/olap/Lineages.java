package dev.ladle.plugins.olap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks the cube for the ancestors of members, which the answer to a query does not name. */
final class Lineages {
    // The bits of a TREE_OP restriction.
    private static final int SIBLINGS = 2;
    private static final int SELF = 8;
    private static final int ANCESTORS = 32;

    private final XmlaServer server;
    private final String cube;
    private final Map<String, Member> known = new HashMap<>();

    Lineages(XmlaServer server, String cube) {
        this.server = server;
        this.cube = cube;
    }

    /**
     * The member and then its ancestors. One that the query itself calculates has none.
     *
     * @param ofMany whether its siblings are likely to be wanted too, so that one call had better fetch them all
     */
    List<Member> of(Member listed, boolean ofMany) {
        if (!known.containsKey(listed.name()) && !listed.name().startsWith("[Measures]")) {
            fetch(listed.name(), SELF | ANCESTORS | (ofMany ? SIBLINGS : 0));
        }
        List<Member> lineage = new ArrayList<>(List.of(known.computeIfAbsent(listed.name(), _ -> listed)));
        for (Member above = known.get(lineage.getLast().parent());
                above != null && above.depth() < lineage.getLast().depth();
                above = known.get(above.parent())) {
            lineage.add(above);
        }
        return lineage;
    }

    private void fetch(String name, int relatives) {
        Map<String, String> restrictions = Map.of(
                "CATALOG_NAME",
                server.catalog(),
                "CUBE_NAME",
                cube,
                "MEMBER_UNIQUE_NAME",
                name,
                "TREE_OP",
                Integer.toString(relatives));
        for (Map<String, String> row : server.discover("MDSCHEMA_MEMBERS", restrictions)) {
            Member member = Member.described(row);
            known.put(member.name(), member);
        }
    }
}

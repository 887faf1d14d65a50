package dev.ladle.plugins.olap;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.RowErrors;
import java.util.Map;

/**
 * A member of a hierarchy.
 *
 * @param name unique in the cube
 * @param depth 0 at the top, which is the All member if the hierarchy has one
 * @param parent its unique name; empty at the top, and where it is not known
 */
record Member(String name, String caption, int depth, String parent, boolean isAll) {
    private static final String TYPE_OF_ALL = "2";

    /** As an axis lists it. */
    static Member onAxis(Map<String, String> tags) {
        String name = tags.getOrDefault("UName", "");
        return new Member(name, tags.getOrDefault("Caption", name), depth(tags.getOrDefault("LNum", "0")), "", false);
    }

    /** As the cube describes it. Mondrian has a parent and its children in one level, and tells their depth apart. */
    static Member described(Map<String, String> row) {
        return new Member(
                row.getOrDefault("MEMBER_UNIQUE_NAME", ""),
                row.getOrDefault("MEMBER_CAPTION", ""),
                depth(row.getOrDefault("DEPTH", row.getOrDefault("LEVEL_NUMBER", "0"))),
                row.getOrDefault("PARENT_UNIQUE_NAME", ""),
                TYPE_OF_ALL.equals(row.get("MEMBER_TYPE")));
    }

    private static int depth(String text) {
        if (!text.strip().matches("\\d{1,3}")) {
            throw new LadleException("The OLAP server gives a member the depth " + RowErrors.quote(text) + ".");
        }
        return Integer.parseInt(text.strip());
    }
}

package dev.ladle.analysis.rows;

import dev.ladle.dataservice.expression.TermText;
import dev.ladle.engine.cube.Level;

/** Spells parts of queries on {@link RowStore#SOURCE}. */
public final class Sql {
    private Sql() {}

    /** With the table's name, so that it can be taken neither for an alias nor for a text. */
    public static String field(String name) {
        return RowStore.SOURCE + "." + TermText.name(name);
    }

    public static String level(Level level) {
        return level.part() == Level.Part.WHOLE
                ? field(level.field())
                : level.part().code() + "(" + field(level.field()) + ")";
    }
}

package dev.ladle.engine.service;

import java.util.function.UnaryOperator;

/** Reads the elements of Pentaho's metastore that are embedded in a file and are not data services. */
public final class Metastore {
    private Metastore() {}

    /** Gives the text of each of the element's attributes by its id; empty for one that it lacks. */
    public static UnaryOperator<String> attributesOf(String json) {
        return Node.parse(json)::text;
    }
}

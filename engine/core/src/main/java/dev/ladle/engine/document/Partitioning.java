package dev.ladle.engine.document;

/** How rows reach a step's copies. The method is spelt as in the file: none, Mirror, ModPartitioner or a plugin's id. */
public record Partitioning(String method, String schema, String field) {

    public boolean isNone() {
        return method.isEmpty() || method.equalsIgnoreCase("none");
    }

    /** Every partition gets every row. */
    public boolean isMirror() {
        return method.equalsIgnoreCase("Mirror");
    }

    /** A row goes to the partition given by the remainder of its field. */
    public boolean isRemainder() {
        return method.equalsIgnoreCase("ModPartitioner");
    }
}

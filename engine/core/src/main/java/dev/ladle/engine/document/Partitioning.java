package dev.ladle.engine.document;

/** How rows reach a step's copies. The method is spelt as in the file: none, Mirror, ModPartitioner or a plugin's id. */
public record Partitioning(String method, String schema, String field) {
    public static final String MIRROR = "Mirror";
    public static final String REMAINDER = "ModPartitioner";
    public static final Partitioning NONE = new Partitioning("none", "", "");

    /** Whether the two divide rows alike, so that rows stay in their partition from one step to the other. */
    public boolean isSameAs(Partitioning other) {
        return isNone()
                ? other.isNone()
                : method.equalsIgnoreCase(other.method)
                        && schema.equalsIgnoreCase(other.schema)
                        && (isMirror() || field.equalsIgnoreCase(other.field));
    }

    public boolean isNone() {
        return method.isEmpty() || method.equalsIgnoreCase("none");
    }

    /** Every partition gets every row. */
    public boolean isMirror() {
        return method.equalsIgnoreCase(MIRROR);
    }

    /** A row goes to the partition given by the remainder of its field. */
    public boolean isRemainder() {
        return method.equalsIgnoreCase(REMAINDER);
    }
}

package dev.ladle.engine.plugin;

/** Something that a plugin may give. Names match ignoring case. */
public record Need(Sort sort, String name) {
    public enum Sort {
        STEP,
        ENTRY,
        SCHEME,
        SERVICE
    }

    public static Need step(String id) {
        return new Need(Sort.STEP, id);
    }

    public static Need entry(String id) {
        return new Need(Sort.ENTRY, id);
    }

    public static Need scheme(String scheme) {
        return new Need(Sort.SCHEME, scheme);
    }

    /** By the simple name of its interface. */
    public static Need service(String name) {
        return new Need(Sort.SERVICE, name);
    }

    boolean matches(Need other) {
        return sort == other.sort && name.equalsIgnoreCase(other.name);
    }

    /** To begin a sentence with. */
    String subject() {
        return switch (sort) {
            case STEP -> "The step type " + name;
            case ENTRY -> "The job entry type " + name;
            case SCHEME -> "An address that starts with " + name + "://";
            case SERVICE -> "The " + name + " service";
        };
    }
}

package dev.ladle.engine.step;

/** The folders of the palette, in its order. */
public enum Folder {
    INPUT("Input"),
    OUTPUT("Output"),
    TRANSFORM("Transform"),
    UTILITY("Utility"),
    FLOW("Flow"),
    SCRIPTING("Scripting"),
    LOOKUP("Lookup"),
    JOINS("Joins"),
    STATISTICS("Statistics"),
    JOB("Job"),
    MAPPING("Mapping");

    private final String title;

    Folder(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}

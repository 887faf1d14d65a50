package dev.ladle.engine.entry;

/** The folders of a job's palette, in its order. */
public enum EntryFolder {
    GENERAL("General"),
    MAIL("Mail"),
    FILE_MANAGEMENT("File management"),
    CONDITIONS("Conditions"),
    SCRIPTING("Scripting"),
    XML("XML"),
    UTILITY("Utility"),
    FILE_TRANSFER("File transfer");

    private final String title;

    EntryFolder(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}

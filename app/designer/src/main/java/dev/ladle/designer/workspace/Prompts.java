package dev.ladle.designer.workspace;

/** The questions that the view models put to the user. */
public interface Prompts {
    enum Answer {
        SAVE,
        DISCARD,
        CANCEL
    }

    Answer askToSave(String title);

    boolean askToStop(String title);

    /** Gives one of the answers. The last is the default, and the one before it is what Escape means. */
    String choose(String question, String detail, String... answers);

    /** Says what could not be done, and why. */
    void complain(String what, String why);
}

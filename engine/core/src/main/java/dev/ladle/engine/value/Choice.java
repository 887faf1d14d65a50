package dev.ladle.engine.value;

import java.util.List;

/** A constant of an enum that files store as a code and dialogs show as a label. Codes match ignoring case. */
public interface Choice {
    String code();

    String label();

    /** Other spellings of the code, which are read and never written. */
    default List<String> aliases() {
        return List.of();
    }
}

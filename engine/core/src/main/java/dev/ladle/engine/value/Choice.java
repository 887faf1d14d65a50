package dev.ladle.engine.value;

import java.util.List;
import java.util.Locale;

/** A constant of an enum that files store as a code and dialogs show as a label. Codes match ignoring case. */
public interface Choice {
    String code();

    default String label() {
        return code();
    }

    /** Other spellings of the code, which are read and never written. */
    default List<String> aliases() {
        return List.of();
    }

    /** A choice whose name says it all: {@code DIGITS_ONLY} is stored as digits_only and shown as "Digits only". */
    interface Plain extends Choice {
        String name();

        @Override
        default String code() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        default String label() {
            return name().charAt(0)
                    + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }
}

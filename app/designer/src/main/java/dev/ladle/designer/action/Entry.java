package dev.ladle.designer.action;

import java.util.List;

/** A line of a menu, or a place on the toolbar. */
public sealed interface Entry permits Action, Entry.Group, Entry.Divider {
    /** A menu, or a submenu. */
    record Group(String title, List<Entry> entries) implements Entry {}

    enum Divider implements Entry {
        DIVIDER
    }

    /** As it is now. A popup shows this, so that no long-lived state holds on to the popup. */
    default Entry frozen() {
        return switch (this) {
            case Action action -> {
                Action now = action.when(action.enabled().getValue());
                yield action.checked()
                        .map(state -> now.checked(state.getValue()))
                        .orElse(now);
            }
            case Group group ->
                new Group(
                        group.title(),
                        group.entries().stream().map(Entry::frozen).toList());
            case Divider divider -> divider;
        };
    }

    static Group group(String title, Entry... entries) {
        return new Group(title, List.of(entries));
    }
}

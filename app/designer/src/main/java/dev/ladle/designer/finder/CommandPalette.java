package dev.ladle.designer.finder;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.stage.Window;

/** Finds any line of the menus by its words. */
public final class CommandPalette {
    private CommandPalette() {}

    /** Offers the actions that are possible now. */
    public static void show(Window owner, List<? extends Entry> menus) {
        Map<Runnable, Hit> byWork = new LinkedHashMap<>();
        collect(menus, "", byWork);
        Finder.show(
                owner,
                "Run a command",
                "",
                query -> Hit.ranked(
                        query,
                        byWork.values().stream().filter(hit -> Hit.matches(query, hit.title() + " " + hit.detail()))));
    }

    private static void collect(List<? extends Entry> entries, String menu, Map<Runnable, Hit> byWork) {
        for (Entry entry : entries) {
            if (entry instanceof Entry.Group group) {
                collect(group.entries(), group.title().replace("_", ""), byWork);
            } else if (entry instanceof Action action && action.enabled().getValue()) {
                String key =
                        action.key().map(keys -> "   " + keys.getDisplayText()).orElse("");
                byWork.putIfAbsent(action.work(), new Hit(action.title(), menu + key, Optional.empty(), action.work()));
            }
        }
    }
}

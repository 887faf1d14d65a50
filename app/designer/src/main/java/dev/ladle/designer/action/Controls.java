package dev.ladle.designer.action;

import dev.ladle.icons.Icons;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;

/** Makes menus and buttons from actions. */
public final class Controls {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private Controls() {}

    public static Menu menu(Entry.Group group) {
        return new Menu(group.title(), null, items(group.entries()));
    }

    public static ContextMenu popup(List<? extends Entry> entries) {
        return new ContextMenu(items(entries.stream().map(Entry::frozen).toList()));
    }

    /** A button with only an icon, or a divider. */
    public static Node tool(Entry entry) {
        if (!(entry instanceof Action action)) {
            Region divider = new Region();
            divider.getStyleClass().add("tool-divider");
            return divider;
        }
        Button button = button(action);
        button.setText("");
        button.getStyleClass().add("tool");
        button.setFocusTraversable(false);
        button.setAccessibleText(action.title());
        String tip = action.title()
                + action.key().map(key -> "   " + key.getDisplayText()).orElse("");
        // A tooltip is a window, too dear to make for every button at the start.
        button.setOnMouseEntered(_ -> {
            if (button.getTooltip() == null) {
                button.setTooltip(new Tooltip(tip));
            }
        });
        return button;
    }

    public static Button button(Action action) {
        Button button = new Button(action.title());
        action.icon().ifPresent(icon -> {
            button.setGraphic(Icons.action(icon));
            button.getStyleClass().add("action-" + icon);
        });
        button.disableProperty().bind(action.enabled().map(enabled -> !enabled));
        action.checked().ifPresent(state -> state.subscribe(on -> button.pseudoClassStateChanged(SELECTED, on)));
        button.setOnAction(_ -> action.work().run());
        return button;
    }

    private static MenuItem[] items(List<? extends Entry> entries) {
        return entries.stream()
                .map(entry -> switch (entry) {
                    case Action action -> item(action);
                    case Entry.Group group -> menu(group);
                    case Entry.Divider _ -> new SeparatorMenuItem();
                })
                .toArray(MenuItem[]::new);
    }

    private static MenuItem item(Action action) {
        MenuItem item = new MenuItem();
        if (action.checked().isPresent()) {
            CheckMenuItem check = new CheckMenuItem();
            action.checked().get().subscribe(check::setSelected);
            item = check;
        }
        item.setText(action.title());
        item.setMnemonicParsing(false);
        action.key().ifPresent(item::setAccelerator);
        item.disableProperty().bind(action.enabled().map(enabled -> !enabled));
        item.setOnAction(_ -> action.work().run());
        return item;
    }
}

package dev.ladle.designer.look;

import dev.ladle.icons.Icons;
import dev.ladle.picture.StepLook;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Shorthands for building views. */
public final class Parts {
    private Parts() {}

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String styleClass) {
        return styled(new Label(text), styleClass);
    }

    public static Label labelFor(Node control, String text) {
        Label label = new Label(text);
        label.setLabelFor(control);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    /** A tab that cannot be closed, and whose content is built when it is first selected. */
    public static Tab lazyTab(String title, Supplier<Node> content) {
        Tab tab = new Tab(title);
        tab.setClosable(false);
        tab.selectedProperty().subscribe(selected -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(content.get());
            }
        });
        return tab;
    }

    /** Takes the spare width of a row. */
    public static Region spring() {
        Region spring = new Region();
        HBox.setHgrow(spring, Priority.ALWAYS);
        return spring;
    }

    public static Node tile(StepLook look, double size) {
        return Icons.tileOfPath(look.path(), look.tint(), size);
    }
}

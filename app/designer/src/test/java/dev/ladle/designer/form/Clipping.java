package dev.ladle.designer.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.text.Text;
import org.fxmisc.richtext.CodeArea;

/** Finds the controls of a window that are cut off. */
public final class Clipping {
    private static final double TOLERANCE = 1.5;

    private Clipping() {}

    /** On the JavaFX thread. What scrolls may be longer than its room, but a page may not be wider. */
    public static List<String> in(Scene scene) {
        for (int pass = 0; pass < 2; pass++) {
            scene.getRoot().applyCss();
            scene.getRoot().layout();
        }
        List<String> faults = new ArrayList<>();
        visit(scene.getRoot(), new BoundingBox(0, 0, scene.getWidth(), scene.getHeight()), faults);
        return faults;
    }

    private static void visit(Node node, Bounds room, List<String> faults) {
        // The footer's warning is meant to be shortened, and has a tooltip.
        if (!node.isVisible() || "remark".equals(node.getId())) {
            return;
        }
        Bounds place = node.localToScene(node.getLayoutBounds());
        if (node instanceof Control && !fits(place, room)) {
            faults.add(node + " reaches out of the window");
        }
        if (node instanceof Labeled labeled && isShortened(labeled)) {
            faults.add("'" + labeled.getText() + "' is shortened");
        }
        if (node instanceof TextField && place.getWidth() < 40) {
            faults.add(node + " is too narrow to type in");
        }
        if (node.getStyleClass().contains("control-buttons-tab") && place.getWidth() > 0) {
            faults.add("the tabs do not fit");
        }
        if (node instanceof ScrollPane scroll) {
            visit(scroll.getContent(), new BoundingBox(place.getMinX(), -1e6, place.getWidth(), 2e6), faults);
        } else if (node instanceof Parent parent && !scrollsByItself(node)) {
            parent.getChildrenUnmodifiable().forEach(child -> visit(child, room, faults));
        }
    }

    private static boolean scrollsByItself(Node node) {
        return node instanceof TableView
                || node instanceof ListView
                || node instanceof TextInputControl
                || node instanceof CodeArea;
    }

    private static boolean fits(Bounds place, Bounds room) {
        return place.getMinX() >= room.getMinX() - TOLERANCE
                && place.getMaxX() <= room.getMaxX() + TOLERANCE
                && place.getMinY() >= room.getMinY() - TOLERANCE
                && place.getMaxY() <= room.getMaxY() + TOLERANCE;
    }

    private static boolean isShortened(Labeled labeled) {
        String wanted = Objects.requireNonNullElse(labeled.getText(), "");
        return labeled.getChildrenUnmodifiable().stream()
                .anyMatch(child -> child instanceof Text shown
                        && !shown.getText().replace("_", "").equals(wanted.replace("_", "")));
    }
}

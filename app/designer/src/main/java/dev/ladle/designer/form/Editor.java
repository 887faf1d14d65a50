package dev.ladle.designer.form;

import java.util.List;
import javafx.scene.Node;

/**
 * The controls of one setting.
 *
 * @param input the part of the view that takes the keys, and carries the setting's name as its id
 * @param fillsPage it goes under its label, takes the page's width, and has its tools beside the label
 */
record Editor(Node view, Node input, boolean fillsPage, List<Node> tools) {

    static Editor inLine(Node view, Node input) {
        return new Editor(view, input, false, List.of());
    }

    static Editor filling(Node view, Node input, List<Node> tools) {
        return new Editor(view, input, true, tools);
    }
}

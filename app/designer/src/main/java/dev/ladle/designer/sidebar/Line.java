package dev.ladle.designer.sidebar;

import dev.ladle.designer.look.States;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;

/** A line of a tree in the sidebar: a heading, or something with an icon. */
record Line<T>(String text, Optional<Supplier<Node>> icon, Optional<T> subject) {
    static <T> TreeItem<Line<T>> heading(String text, List<TreeItem<Line<T>>> children) {
        TreeItem<Line<T>> heading = new TreeItem<>(new Line<>(text, Optional.empty(), Optional.empty()));
        heading.getChildren().setAll(children);
        heading.setExpanded(true);
        return heading;
    }

    static <T> TreeItem<Line<T>> leaf(String text, Supplier<Node> icon, T subject) {
        return new TreeItem<>(new Line<>(text, Optional.of(icon), Optional.of(subject)));
    }

    static <T> Optional<T> selectedIn(TreeView<Line<T>> tree) {
        return Optional.ofNullable(tree.getSelectionModel().getSelectedItem())
                .flatMap(item -> item.getValue().subject());
    }

    /** A tree whose subjects are opened by a double-click or Enter. Each cell is offered for more set-up. */
    static <T> TreeView<Line<T>> tree(Consumer<T> open, Consumer<Cell<T>> setUp) {
        TreeView<Line<T>> tree = new TreeView<>(heading("", List.of()));
        tree.setShowRoot(false);
        tree.setFixedCellSize(27);
        tree.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                selectedIn(tree).ifPresent(open);
            }
        });
        tree.setCellFactory(_ -> {
            Cell<T> cell = new Cell<>();
            cell.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() % 2 == 0) {
                    cell.subject().ifPresent(open);
                }
            });
            setUp.accept(cell);
            return cell;
        });
        return tree;
    }

    static final class Cell<T> extends TreeCell<Line<T>> {
        Optional<T> subject() {
            return isEmpty() ? Optional.empty() : getItem().subject();
        }

        @Override
        protected void updateItem(Line<T> line, boolean empty) {
            super.updateItem(line, empty);
            setText(empty ? "" : line.text());
            setGraphic(empty ? null : line.icon().map(Supplier::get).orElse(null));
            pseudoClassStateChanged(States.HEADING, !empty && line.subject().isEmpty());
        }
    }
}

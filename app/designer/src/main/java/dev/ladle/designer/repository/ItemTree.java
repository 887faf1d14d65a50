package dev.ladle.designer.repository;

import dev.ladle.designer.repository.ExplorerModel.InTrash;
import dev.ladle.designer.repository.ExplorerModel.Live;
import dev.ladle.designer.repository.ExplorerModel.Place;
import dev.ladle.designer.repository.ExplorerModel.Trash;
import dev.ladle.icons.Icons;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Trashed;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/** A repository's folders and its trash. Folders stay open when the listing is read again. */
final class ItemTree extends TreeView<Place> {
    private final ExplorerModel model;
    private final Map<Place, TreeItem<Place>> items = new HashMap<>();

    ItemTree(ExplorerModel model, Runnable open) {
        this.model = model;
        setId("repository-tree");
        setAccessibleText("Folders of the repository");
        setShowRoot(false);
        setFixedCellSize(27);
        setCellFactory(_ -> new Cell(open));
        getSelectionModel()
                .selectedItemProperty()
                .subscribe((_, item) ->
                        Optional.ofNullable(item).map(TreeItem::getValue).ifPresent(model.selected::set));
        model.listing.subscribe(this::show);
    }

    private void show(ExplorerModel.Listing listing) {
        Place wanted = model.selected.get();
        Map<Place, TreeItem<Place>> before = new HashMap<>(items);
        items.clear();
        TreeItem<Place> top = new TreeItem<>();
        add(top, new Live(ItemPath.ROOT)).setExpanded(true);
        listing.paths()
                .forEach(path -> add(Objects.requireNonNull(items.get(new Live(path.folder()))), new Live(path)));
        TreeItem<Place> trash = add(top, new Trash());
        listing.trashed().forEach(trashed -> add(trash, new InTrash(trashed)));
        items.forEach((place, item) -> item.setExpanded(
                item.isExpanded() || before.getOrDefault(place, item).isExpanded()));
        getSelectionModel().clearSelection();
        setRoot(top);
        // Selecting opens the folders above it.
        getSelectionModel().select(items.getOrDefault(wanted, top.getChildren().getFirst()));
        scrollTo(Math.max(0, getSelectionModel().getSelectedIndex() - 8));
    }

    private TreeItem<Place> add(TreeItem<Place> parent, Place place) {
        TreeItem<Place> item = new TreeItem<>(place);
        parent.getChildren().add(item);
        items.put(place, item);
        return item;
    }

    private String textOf(Place place) {
        return switch (place) {
            case Live(ItemPath path) ->
                path.isRoot() ? model.session.repository().name() : path.name();
            case Trash _ -> "Trash";
            case InTrash(Trashed trashed) -> trashed.path().toString();
        };
    }

    private static String iconOf(Place place) {
        return switch (place) {
            case Live(ItemPath path) -> path.isRoot() ? RepositoryActions.ICON : iconOf(path.kind());
            case Trash _ -> "delete";
            case InTrash(Trashed trashed) -> iconOf(trashed.path().kind());
        };
    }

    private static String iconOf(ItemKind kind) {
        return kind == ItemKind.CONNECTION ? "database" : kind.noun();
    }

    private final class Cell extends TreeCell<Place> {
        Cell(Runnable open) {
            setOnMouseClicked(event -> {
                if (!isEmpty() && event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2) {
                    open.run();
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Place place, boolean empty) {
            super.updateItem(place, empty);
            setText(place == null ? "" : textOf(place));
            setGraphic(place == null ? null : Icons.action(iconOf(place)));
        }
    }
}

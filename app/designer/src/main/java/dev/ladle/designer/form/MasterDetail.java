package dev.ladle.designer.form;

import dev.ladle.designer.look.Parts;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The layout of a dialog with a searchable list at the left, and what is selected in it at the right. */
final class MasterDetail {
    private MasterDetail() {}

    static Node of(Node index, Node detail) {
        BorderPane body = Parts.styled(new BorderPane(detail), "master-detail");
        body.setLeft(index);
        return body;
    }

    /** Down leads from the search into the list. */
    static Node index(TextField search, String prompt, ListView<?> list, Node... above) {
        search.setId("search");
        search.setPromptText(prompt);
        search.setAccessibleText(prompt);
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN) {
                list.requestFocus();
                list.getSelectionModel().selectFirst();
                event.consume();
            }
        });
        // A list would take Enter and Escape for an edit of its own, and the dialog would never see them.
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                event.consume();
                list.getParent().fireEvent(event.copyFor(list.getParent(), list.getParent()));
            }
        });
        VBox index = Parts.styled(new VBox(above), "master");
        index.getChildren().addAll(search, list);
        VBox.setVgrow(list, Priority.ALWAYS);
        return index;
    }
}

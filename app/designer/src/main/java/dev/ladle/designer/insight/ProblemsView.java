package dev.ladle.designer.insight;

import atlantafx.base.theme.Styles;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.icons.Icons;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;

/** The problems of a document, each with its fix if it has one. Choosing a line selects its step, and Enter takes its fix. */
final class ProblemsView extends ListView<Problem> {
    private final Editor editor;

    ProblemsView(Editor editor, ObservableValue<List<Problem>> problems) {
        this.editor = editor;
        Insight.style(this, "problems");
        setId("problems");
        setAccessibleText("Problems");
        setPlaceholder(Parts.label("No problems found.", "hint"));
        problems.subscribe(all -> {
            getSelectionModel().clearSelection();
            getItems().setAll(all);
        });
        setCellFactory(_ -> new ListCell<>() {
            @Override
            protected void updateItem(Problem problem, boolean empty) {
                super.updateItem(problem, empty);
                setPrefWidth(0);
                setGraphic(empty ? null : line(problem));
                setAccessibleText(empty ? "" : problem.step() + " " + problem.message());
            }
        });
        getSelectionModel()
                .selectedItemProperty()
                .subscribe(() -> chosen().filter(problem -> !problem.step().isEmpty())
                        .ifPresent(problem -> editor.board().focus(new Item.OfNode(problem.step()))));
        setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                chosen().flatMap(problem -> problem.fix(editor))
                        .ifPresent(fix -> fix.work().run());
            }
        });
    }

    private Optional<Problem> chosen() {
        return Optional.ofNullable(getSelectionModel().getSelectedItem());
    }

    private Node line(Problem problem) {
        Label step = Parts.label(problem.step(), "step");
        Label message = new Label(problem.message().replace('\n', ' '));
        message.setTooltip(new Tooltip(problem.message()));
        HBox line =
                Parts.styled(new HBox(Icons.action(problem.isHint() ? "info" : "warning"), step, message), "problem");
        if (problem.isHint()) {
            line.getStyleClass().add("mild");
        }
        problem.fix(editor).map(Controls::button).ifPresent(button -> {
            button.setMnemonicParsing(false);
            button.setMinWidth(USE_PREF_SIZE);
            line.getChildren().add(Parts.styled(button, Styles.SMALL));
        });
        return line;
    }
}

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
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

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
        setCellFactory(_ -> new Line());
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

    private final class Line extends ListCell<Problem> {
        private final StackPane icon = new StackPane();
        private final Label step = Parts.label("", "step");
        private final Label message = new Label();
        private final StackPane fix = new StackPane();
        private final HBox parts = Parts.styled(new HBox(icon, step, message, fix), "problem");

        Line() {
            setPrefWidth(0);
            setGraphic(parts);
            message.setTooltip(new Tooltip());
            fix.setMinWidth(USE_PREF_SIZE);
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            parts.setVisible(problem != null);
            setAccessibleText(problem == null ? "" : problem.step() + " " + problem.message());
            fix.getChildren().clear();
            if (problem != null) {
                show(problem);
            }
        }

        private void show(Problem problem) {
            icon.getChildren()
                    .setAll(problem.isHint() ? Parts.styled(Icons.action("info"), "mild") : Icons.action("warning"));
            step.setText(problem.step());
            message.setText(problem.message().replace('\n', ' '));
            message.getTooltip().setText(problem.message());
            problem.fix(editor).map(Controls::button).ifPresent(button -> {
                button.setMnemonicParsing(false);
                fix.getChildren().add(Parts.styled(button, Styles.SMALL));
            });
        }
    }
}

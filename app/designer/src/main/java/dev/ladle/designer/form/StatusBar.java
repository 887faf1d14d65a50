package dev.ladle.designer.form;

import atlantafx.base.theme.Styles;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.icons.Icons;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Shows what a dialog is doing, with a way to stop it, or how that ended. Takes no room when there is nothing to say. */
final class StatusBar extends HBox {
    private final Label text = new Label();
    private final Button stop = Parts.styled(new Button("Stop"), Styles.SMALL);

    StatusBar(Activity activity) {
        getStyleClass().add("dialog-status");
        text.setId("status");
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        setHgrow(text, Priority.ALWAYS);
        stop.setId("stop");
        stop.setMinWidth(USE_PREF_SIZE);
        stop.setOnAction(_ -> activity.cancel());
        stop.managedProperty().bind(stop.visibleProperty());
        managedProperty().bind(visibleProperty());
        getChildren().addAll(text, stop);
        activity.statusProperty().subscribe(this::show);
    }

    private void show(Activity.Status status) {
        Activity.State state = status.state();
        setVisible(state != Activity.State.IDLE);
        stop.setVisible(state == Activity.State.BUSY);
        text.setText(status.text());
        text.setTooltip(state == Activity.State.FAILED ? new Tooltip(status.text()) : null);
        text.setGraphic(
                switch (state) {
                    case IDLE -> null;
                    case BUSY -> new ProgressIndicator();
                    case DONE -> Icons.action("check");
                    case FAILED -> Icons.action("warning");
                });
        pseudoClassStateChanged(States.SUCCESS, state == Activity.State.DONE);
        pseudoClassStateChanged(States.DANGER, state == Activity.State.FAILED);
    }
}

package dev.ladle.designer.insight;

import dev.ladle.designer.form.model.StepModel;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.sample.Sampler;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** A step dialog's form, and below it once asked for, a sample that follows the settings. */
public final class DialogSample extends BorderPane {
    private static final double HEIGHT = 240;
    private static final Duration PAUSE_IN_TYPING = Duration.millis(200);

    private final StepModel step;
    private final String stepName;
    private final SampleModel sample;
    private final PauseTransition pause = new PauseTransition(PAUSE_IN_TYPING);

    public DialogSample(Node form, StepModel step, Sampler sampler) {
        super(form);
        this.step = step;
        this.stepName = step.nameProperty().get();
        this.sample = new SampleModel(sampler, Platform::runLater);
        pause.setOnFinished(_ -> step.activity().attempt(this::follow));
    }

    /** Opens the sample, and lets it run queries this once. */
    public void preview() {
        if (getBottom() == null) {
            open((Stage) getScene().getWindow());
        }
        follow();
        sample.ask();
    }

    private void open(Stage stage) {
        SampleView view = Parts.styled(new SampleView(sample), "framed");
        view.setPrefHeight(HEIGHT);
        setBottom(view);
        ((Region) getCenter()).setMinHeight(0);
        Rectangle2D room =
                Screen.getScreensForRectangle(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight()).stream()
                        .findFirst()
                        .orElse(Screen.getPrimary())
                        .getVisualBounds();
        double height = Math.min(stage.getHeight() + HEIGHT, room.getHeight());
        stage.setY(Math.min(stage.getY(), room.getMaxY() - height));
        stage.setHeight(height);
        step.form().valueProperty().subscribe((_, _) -> pause.playFromStart());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, _ -> {
            pause.stop();
            sample.followNothing();
        });
    }

    private void follow() {
        pause.stop();
        sample.follow(new SampleModel.Subject(step.draft(), stepName, step.variables()));
    }
}

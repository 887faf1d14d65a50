package dev.ladle.designer.report;

import dev.ladle.analysis.report.ReportOutput;
import dev.ladle.analysis.report.ReportPrinter;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.DraftDialog;
import dev.ladle.designer.form.model.StepModel;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.workspace.FilePicker;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.settings.StepType;
import dev.ladle.picture.StepLook;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SelectionModel;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** The dialog of a Report output step with the report's pages beside it, also before there is such a step. */
public record ReportWizard(Window owner, Editor editor, FilePicker picker) {
    private static final Duration PAUSE_IN_TYPING = Duration.millis(250);
    private static final StepType TYPE = new StepType(ReportOutput.class);
    private static final int DISTANCE = 160;

    public static boolean edits(StepNode step) {
        return step.type().equals(TYPE.id());
    }

    /** Reopens a Report output, and starts a new report on any other step. */
    public void open(String stepName) {
        Transformation flow = editor.transformation().orElseThrow();
        StepNode step = flow.requireStep(stepName);
        if (edits(step)) {
            edit(flow, step.name(), editor::apply);
            return;
        }
        int x = step.x() + DISTANCE;
        ReportPlace place = new ReportPlace(
                flow,
                step.name(),
                AddStep.uniqueName(flow, TYPE.title()),
                x,
                new CanvasEdits(editor).freeRow(x, step.y()));
        StepModel settings = settings(place.sketch().applyTo(flow), place.name());
        ReportModel model = model(settings, flow, step.name());
        model.propose();
        show(settings, model, "Add to Flow", edit -> editor.apply(place.adding(edit)));
    }

    public void edit(Transformation flow, String reportStep, Consumer<Edit> onOk) {
        StepModel settings = settings(flow, reportStep);
        ReportModel model = model(settings, flow, reportStep);
        model.reopen();
        show(settings, model, "OK", onOk);
    }

    private StepModel settings(Transformation flow, String step) {
        return new StepModel(
                flow,
                step,
                editor.inspection().getValue().variables(),
                editor.discoveries(),
                DialogFrame.newActivity());
    }

    private ReportModel model(StepModel settings, Transformation flow, String step) {
        return new ReportModel(
                settings, new ReportModel.Subject(flow, step, editor.runner().lastRequest()), Platform::runLater);
    }

    private void show(StepModel settings, ReportModel model, String verb, Consumer<Edit> onOk) {
        DraftDialog dialog = new DraftDialog(owner, settings, TYPE.helpPage(), StepLook.of(TYPE), "Step name");
        SplitPane body =
                Parts.styled(new SplitPane(walked((TabPane) dialog.form()), new PagesView(model)), "report-wizard");
        body.setDividerPositions(0.46);
        body.getStylesheets()
                .add(Objects.requireNonNull(ReportWizard.class.getResource("report.css"))
                        .toExternalForm());
        PauseTransition pause = new PauseTransition(PAUSE_IN_TYPING);
        pause.setOnFinished(_ -> model.layOut());
        settings.form().onChange(pause::playFromStart);
        DialogFrame frame = dialog.frame().body(body).accepting(verb);
        for (ReportPrinter.Format format : ReportPrinter.Format.values()) {
            frame.action(
                    "save-" + format.name().toLowerCase(Locale.ROOT),
                    "Save as " + format + "…",
                    () -> model.save(format, picker));
        }
        frame.stage().setTitle("Report Wizard");
        frame.stage().addEventHandler(WindowEvent.WINDOW_HIDING, _ -> {
            pause.stop();
            model.close();
        });
        dialog.show(onOk);
    }

    /** The form's tabs, with buttons that lead through them. */
    private static Node walked(TabPane tabs) {
        SelectionModel<Tab> choice = tabs.getSelectionModel();
        Button back = Controls.button(Action.of("‹ Back", choice::selectPrevious)
                .when(choice.selectedIndexProperty().greaterThan(0)));
        Button next = Controls.button(Action.of("Next ›", choice::selectNext)
                .when(choice.selectedIndexProperty().lessThan(tabs.getTabs().size() - 1)));
        next.setId("report-next");
        BorderPane pane = new BorderPane(tabs);
        pane.setBottom(Parts.styled(new HBox(back, next), "walker"));
        return pane;
    }
}

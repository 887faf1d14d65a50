package dev.ladle.designer.insight;

import atlantafx.base.theme.Styles;
import dev.ladle.canvas.gesture.Viewport;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Controls;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.run.Runner;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The Sample Rows and Problems tabs of a transformation, and the buttons on its canvas that lead to them. */
public final class Insight extends HBox {
    /** The results cover the rest of the canvas when they open. */
    private static final double UNCOVERED_SHARE = 0.55;

    private final Editor editor;
    private final SampleModel sample;
    private final ObjectProperty<List<Problem>> problems = new SimpleObjectProperty<>(List.of());
    private final Tab rowsTab;
    private final Tab problemsTab;
    private boolean resultsWereShown;

    public Insight(Editor editor, Node canvas) {
        this.editor = editor;
        sample = new SampleModel(editor.sampler(), Platform::runLater);
        rowsTab = Parts.lazyTab(
                "Sample Rows",
                () -> new SampleView(
                        sample,
                        field -> sample.subject()
                                .map(subject -> new FieldActions(
                                                () -> getScene().getWindow(), editor, subject.step())
                                        .of(field))
                                .orElse(List.of())));
        rowsTab.setTooltip(new Tooltip("What the selected step would give as it is set up now. Nothing is written."));
        problemsTab = Parts.lazyTab("Problems", () -> new ProblemsView(editor, problems));
        style(this, "insight");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setPickOnBounds(false);
        StackPane.setAlignment(this, Pos.BOTTOM_LEFT);
        if (editor.transformation().isPresent()) {
            addChips();
            watch(canvas);
            FileDrop.install(canvas, editor);
        }
    }

    /** None for a job. */
    public List<Tab> tabs() {
        return editor.transformation().isPresent() ? List.of(rowsTab, problemsTab) : List.of();
    }

    static void style(Parent view, String styleClass) {
        view.getStyleClass().add(styleClass);
        view.getStylesheets()
                .add(Objects.requireNonNull(Insight.class.getResource("insight.css"))
                        .toExternalForm());
    }

    private void addChips() {
        chip(
                "show-rows",
                "Show rows",
                "preview",
                editor.resultsShown().map(shown -> shown ? "" : "Show rows"),
                () -> open(rowsTab));
        chip("show-problems", "Show problems", "warning", problems.map(Problem::summary), () -> open(problemsTab));
        chip(
                "end-trace",
                "End the trace",
                "close",
                editor.overlay().map(overlay -> overlay instanceof FieldTrace trace ? trace.summary() : ""),
                this::endTrace);
    }

    /** Shown while it has a text. */
    private void chip(String id, String name, String icon, ObservableValue<String> text, Runnable action) {
        Button chip = Parts.styled(Controls.button(Action.of("", action).icon(icon)), Styles.SMALL);
        chip.setId(id);
        chip.accessibleTextProperty().bind(text.map(shown -> shown.isEmpty() ? name : name + ": " + shown));
        chip.setMnemonicParsing(false);
        chip.textProperty().bind(text);
        chip.visibleProperty().bind(chip.textProperty().isNotEmpty());
        chip.managedProperty().bind(chip.visibleProperty());
        getChildren().add(chip);
    }

    private void watch(Node canvas) {
        editor.inspection().subscribe(found -> {
            problems.set(Problem.in(editor.transformation().orElseThrow(), found));
            follow();
        });
        editor.versions().subscribe(this::endTrace);
        editor.board().selection().subscribe(this::follow);
        rowsTab.selectedProperty().subscribe(this::follow);
        sceneProperty().subscribe(this::follow);
        editor.resultsShown().subscribe(shown -> {
            resultsWereShown |= shown;
            Platform.runLater(this::follow);
        });
        sample.taken().subscribe(taken -> taken.ifPresent(this::sampled));
        editor.runner().state().subscribe((before, _) -> {
            boolean ownTab = rowsTab.isSelected() || problemsTab.isSelected();
            if (before == Runner.State.IDLE
                    && ownTab
                    && editor.runner().previewedStep().isEmpty()) {
                rowsTab.getTabPane().getSelectionModel().selectFirst();
            }
        });
        canvas.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                endTrace();
            }
        });
    }

    /** Nothing runs for rows that nobody would see. */
    private void follow() {
        Variables variables = editor.inspection().getValue().variables();
        boolean watched = getScene() != null
                && variables != Variables.NONE
                && (!resultsWereShown || (editor.resultsShown().get() && rowsTab.isSelected()));
        Transformation flow = editor.transformation().orElseThrow();
        editor.selectedStep()
                .filter(step -> watched && flow.step(step).isPresent())
                .ifPresentOrElse(
                        step -> sample.follow(new SampleModel.Subject(flow, step, variables)), sample::followNothing);
    }

    /** The first rows open the results, unless those would cover the step. */
    private void sampled(SampleModel.Taken taken) {
        if (taken.sample().rows().size() == 0 || taken.profiles().isEmpty()) {
            return;
        }
        Viewport view = editor.board().viewport().getValue();
        boolean staysInView = editor
                .selectedStep()
                .flatMap(editor.board().graph().getValue()::node)
                .stream()
                .allMatch(node -> view.toView(node.labelArea().center()).y() < UNCOVERED_SHARE * view.height());
        if (!resultsWereShown && staysInView) {
            open(rowsTab);
        }
        // A query may have told its fields, which the checks can use.
        editor.inspect();
    }

    private void open(Tab tab) {
        editor.resultsShown().set(true);
        tab.getTabPane().getSelectionModel().select(tab);
    }

    private void endTrace() {
        editor.overlay().set(UnaryOperator.identity());
    }
}

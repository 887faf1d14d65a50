package dev.ladle.designer.insight;

import dev.ladle.canvas.layout.AutoLayout;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.drawing.Point;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.step.Proposer.Proposal;
import dev.ladle.engine.step.Proposer.Question;
import dev.ladle.engine.variable.Variables;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Shows how a dropped file would be read, with the rows that this gives, and adds the step on OK. */
final class ProposalDialog {
    private static final int HALF_A_STEP = 16;

    private final Editor editor;
    private final Path file;
    private final Point at;
    private final Transformation flow;
    private final Variables variables;
    private final Activity activity = DialogFrame.newActivity();
    private final DialogFrame frame;
    private final SampleModel sample;
    private final FlowPane questions = Parts.styled(new FlowPane(), "questions");
    private final Label remarks = Parts.label("", "remarks");
    private final Map<String, String> answers = new HashMap<>();
    private Optional<Proposal> proposal = Optional.empty();

    ProposalDialog(Window owner, Editor editor, Path file, Point at) {
        this.editor = editor;
        this.file = file;
        this.at = at;
        flow = editor.transformation().orElseThrow();
        variables = editor.inspection().getValue().variables();
        frame = new DialogFrame(owner, "Read a File", activity);
        sample = new SampleModel(editor.sampler(), Platform::runLater);
    }

    void show(Runnable added) {
        remarks.setId("remarks");
        remarks.setWrapText(true);
        remarks.setMinHeight(Region.USE_PREF_SIZE);
        remarks.visibleProperty().bind(remarks.textProperty().isNotEmpty());
        remarks.managedProperty().bind(remarks.visibleProperty());
        ScrollPane scroll = new ScrollPane(new VBox(questions, remarks));
        scroll.setFitToWidth(true);
        scroll.setMaxHeight(200);
        BorderPane body = new BorderPane(Parts.styled(new SampleView(sample), "framed"));
        body.setTop(scroll);
        body.setPrefSize(900, 480);
        Insight.style(body, "proposal");
        frame.stage().addEventHandler(WindowEvent.WINDOW_HIDING, _ -> sample.followNothing());
        frame.header(new FormDialog.Header(
                        "open", String.valueOf(file.getFileName()), "This is how the new step would read the file."))
                .body(body)
                .accepting("Add Step")
                .show(() -> {
                    add();
                    added.run();
                });
        propose("");
    }

    private void propose(String answered) {
        Map<String, String> given = Map.copyOf(answers);
        proposal = Optional.empty();
        activity.start(
                "Reading the start of the file…",
                () -> Proposer.forFile(String.valueOf(file.getFileName()))
                        .orElseThrow(() ->
                                new LadleException("Ladle has no step to propose for " + file.getFileName() + "."))
                        .propose(setting(), Environment.of(flow, variables), given),
                found -> showProposal(found, answered));
    }

    private void showProposal(Proposal found, String answered) {
        proposal = Optional.of(found);
        questions
                .getChildren()
                .setAll(found.questions().stream()
                        .map(question -> picker(question, answered))
                        .toList());
        frame.warn(found.obstacle().stream().toList());
        remarks.setText(String.join("\n", found.remarks()));
        if (found.objection().isEmpty()) {
            sample.follow(new SampleModel.Subject(edit(found).applyTo(flow), name(), variables));
        } else {
            sample.followNothing();
            activity.fail(found.objection());
        }
    }

    private Node picker(Question question, String answered) {
        ComboBox<String> options = new ComboBox<>(FXCollections.observableArrayList(question.options()));
        options.setPromptText("Choose…");
        options.setValue(question.isOpen() ? null : question.answer());
        options.setAccessibleText(question.topic());
        options.pseudoClassStateChanged(States.DANGER, question.isOpen());
        options.valueProperty().subscribe((_, answer) -> {
            answers.put(question.topic(), answer);
            propose(question.topic());
        });
        if (question.topic().equals(answered)) {
            Platform.runLater(options::requestFocus);
        }
        return new VBox(3, Parts.styled(Parts.labelFor(options, question.topic()), "hint"), options);
    }

    private void add() {
        Proposal accepted = proposal.orElseThrow(() -> new LadleException("The file has not been read."));
        accepted.obstacle().ifPresent(why -> {
            throw new LadleException(why);
        });
        editor.apply(edit(accepted));
        editor.board().select(List.of(new Item.OfNode(name())));
    }

    private Edit edit(Proposal found) {
        return AddStep.with(
                found.settings(), name(), AutoLayout.snap(at.x() - HALF_A_STEP), AutoLayout.snap(at.y() - HALF_A_STEP));
    }

    private String name() {
        return AddStep.uniqueName(flow, String.valueOf(file.getFileName()));
    }

    /** A file in or below the transformation's folder is named from there, so that they can move together. */
    private String setting() {
        return flow.file()
                .map(Path::getParent)
                .filter(file::startsWith)
                .map(folder -> "${Internal.Entry.Current.Directory}/"
                        + folder.relativize(file)
                                .toString()
                                .replace(File.separatorChar, '/')
                                .replace("%", "%25"))
                .orElse(file.toString());
    }
}

package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.ChangeSettings;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.edit.RenameStep;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A step while its dialog is open. Nothing reaches the document before {@link #edit()} is applied. */
public final class StepModel {
    public static final int PREVIEW_ROWS = 1000;

    private final String stepName;
    private final StepType type;
    private final Variables variables;
    private final Discoveries discoveries;
    private final Activity activity;
    private final StringProperty name;
    private final FormModel<StepSettings> form;
    private final StepOffers offers;
    private final List<Edit> connectionEdits = new ArrayList<>();
    private Transformation transformation;

    /** The step's type must be installed. */
    public StepModel(
            Transformation transformation,
            String stepName,
            Variables variables,
            Discoveries discoveries,
            Activity activity) {
        StepNode step = transformation.requireStep(stepName);
        this.transformation = transformation;
        this.stepName = step.name();
        this.type = StepTypes.installed().find(step.type()).orElseThrow();
        this.variables = variables;
        this.discoveries = discoveries;
        this.activity = activity;
        this.name = new SimpleStringProperty(step.name());
        this.form = new FormModel<>(type.read(step));
        this.offers = new StepOffers(this);
    }

    public StepType type() {
        return type;
    }

    public StringProperty nameProperty() {
        return name;
    }

    public FormModel<StepSettings> form() {
        return form;
    }

    public Offers offers() {
        return offers;
    }

    public Activity activity() {
        return activity;
    }

    public Variables variables() {
        return variables;
    }

    /** The transformation with the settings as they stand, and the step under its old name. */
    public Transformation draft() {
        return new ChangeSettings(stepName, form.value()).applyTo(transformation);
    }

    /** Takes a connection that was made or changed from this dialog. */
    public void put(PutConnection edit) {
        transformation = edit.applyTo(transformation);
        connectionEdits.add(edit);
        offers.forgetTables();
    }

    /** What is unsupported or wrong in the settings as they stand. */
    public List<String> warnings() {
        try {
            // Only the disk knows the shared connections, so whichever one is named passes for one of them.
            List<String> connections = References.named(form.value(), Kind.CONNECTION).stream()
                    .map(variables::expand)
                    .toList();
            return Checks.of(draft(), variables)
                    .knowing(discoveries)
                    .withSharedConnections(connections)
                    .findings(stepName)
                    .stream()
                    .filter(finding -> finding.severity() != Finding.Severity.DIFFERENCE)
                    .map(finding -> (finding.severity() == Finding.Severity.UNSUPPORTED ? "Not supported: " : "")
                            + finding.message())
                    .toList();
        } catch (LadleException e) {
            return List.of(LadleException.describe(e));
        }
    }

    /** Runs the step as it stands, and those that feed it, without writing anything. */
    public void preview(Consumer<Batch> show) {
        Transformation draft = draft();
        activity.start("Running the preview…", () -> previewOf(draft), result -> {
            result.failure().ifPresent(failure -> activity.fail(failure.describe()));
            if (result.failure().isEmpty() || result.rows().size() > 0) {
                show.accept(result.rows());
            }
        });
    }

    /** All that OK does, as one edit. Throws if the entries cannot be accepted. */
    public Edit edit() {
        List<Edit> own = List.of(new ChangeSettings(stepName, form.accepted()), new RenameStep(stepName, name.get()));
        // A refusal must come while the dialog is still open.
        Edit.all("", own).applyTo(transformation);
        return Edit.all(
                "Edit step",
                Stream.concat(connectionEdits.stream(), own.stream()).toList());
    }

    String stepName() {
        return stepName;
    }

    Discoveries discoveries() {
        return discoveries;
    }

    private Preview.Result previewOf(Transformation draft) throws Exception {
        Preview preview =
                Preview.of(draft, stepName, PREVIEW_ROWS, RunOptions.defaults().variables(variables));
        try {
            return CompletableFuture.supplyAsync(preview::await, Thread::startVirtualThread)
                    .get();
        } finally {
            preview.run().stop();
        }
    }
}

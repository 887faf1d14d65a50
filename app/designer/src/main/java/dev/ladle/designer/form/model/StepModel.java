package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Checks;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.database.TableDefinition;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.ChangeSettings;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.edit.RenameField;
import dev.ladle.engine.edit.RenameStep;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.NeedsTable;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.function.BiConsumer;

/** A step while its dialog is open. */
public final class StepModel extends Draft {

    private final String stepName;
    private final StepType type;
    private final Discoveries discoveries;
    private final FormModel<StepSettings> form;
    private final StepOffers offers;
    private Transformation transformation;

    /** The step's type must be installed. */
    public StepModel(
            Transformation transformation,
            String stepName,
            Variables variables,
            Discoveries discoveries,
            Activity activity) {
        super(transformation.requireStep(stepName).name(), variables, activity);
        StepNode step = transformation.requireStep(stepName);
        this.transformation = transformation;
        this.stepName = step.name();
        this.type = StepTypes.installed().find(step.type()).orElseThrow();
        this.discoveries = discoveries;
        this.form = FormModel.read(type.settingsClass(), step.element());
        this.offers = new StepOffers(this);
    }

    public StepType type() {
        return type;
    }

    @Override
    public FormModel<StepSettings> form() {
        return form;
    }

    @Override
    public DocumentOffers offers() {
        return offers;
    }

    @Override
    public Transformation draft() {
        return new ChangeSettings(stepName, form.value(), form.repairs()).applyTo(transformation);
    }

    @Override
    void changeDocument(PutConnection edit) {
        transformation = edit.applyTo(transformation);
    }

    @Override
    public List<String> warnings() {
        try {
            // Only the disk knows the shared connections, so whichever one is named passes for one of them.
            List<String> connections = References.named(form.value(), Kind.CONNECTION).stream()
                    .map(variables()::expand)
                    .toList();
            return warningsOf(Checks.of(SharedSchemas.withUsed(draft(), variables()), variables())
                    .knowing(discoveries)
                    .withSharedConnections(connections)
                    .findings(stepName));
        } catch (LadleException e) {
            return List.of(LadleException.describe(e));
        }
    }

    @Override
    public Edit edit() {
        List<Edit> own = List.of(
                RenameField.following(
                        new ChangeSettings(stepName, form.accepted(), form.repairs()), variables(), discoveries),
                new RenameStep(stepName, nameProperty().get()));
        // A refusal must come while the dialog is still open.
        Edit.all("", own).applyTo(transformation);
        return afterConnections("Edit step", own);
    }

    /** Asks the database what the step's table lacks, and gives the SQL for that. The step must need a table. */
    public void tableChanges(BiConsumer<Link, String> show) {
        Link link = offers.link();
        NeedsTable settings = (NeedsTable) form.accepted();
        Streams streams = new Streams(draft(), variables(), discoveries, stepName);
        activity()
                .start(
                        "Looking at the table…",
                        () -> {
                            NeedsTable.Table table =
                                    settings.neededTable(link.environment(), streams.discoverArriving(Kind.FIELD));
                            return link.look(database -> TableDefinition.changes(database, table));
                        },
                        script -> {
                            if (script.isEmpty()) {
                                activity().report("The table has a fitting column for every field. No SQL is needed.");
                            } else {
                                show.accept(link, script);
                            }
                        });
    }

    String stepName() {
        return stepName;
    }

    Discoveries discoveries() {
        return discoveries;
    }
}

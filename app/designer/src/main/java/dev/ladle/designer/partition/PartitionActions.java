package dev.ladle.designer.partition;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.FormDialog.Header;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.form.model.Streams;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.database.ConnectionXml;
import dev.ladle.engine.database.DatabaseConnection;
import dev.ladle.engine.document.PartitionSchema;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.PutPartitionSchema;
import dev.ladle.engine.edit.RemovePartitionSchema;
import dev.ladle.engine.edit.SetPartitioning;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.stage.Window;

/** The dialogs of a transformation's partition schemas, and of the partitioning of a step. */
public record PartitionActions(Window owner, Editor editor) {
    public static final String ICON = "partition";

    public List<Entry> schemaMenu(String name) {
        return List.of(
                Action.of("Edit…", () -> openSchema(Optional.of(name))),
                Action.of("Delete", () -> editor.apply(new RemovePartitionSchema(name))));
    }

    /** An absent name asks for a new schema. */
    public void openSchema(Optional<String> name) {
        editSchema(owner, name, _ -> {});
    }

    public void openStep(String step) {
        Activity activity = DialogFrame.newActivity();
        FormModel<PartitioningForm> form = new FormModel<>(PartitioningForm.of(withShared(), step));
        Header header = new Header(ICON, "Partitions", "'" + step + "' runs once for each partition of a schema.");
        DialogFrame frame = new DialogFrame(owner, header.title(), activity)
                .header(header)
                .body(FormDialog.view(form, new Choices(this, step, activity), activity));
        frame.action(
                "new-schema",
                "New Schema…",
                () -> editSchema(frame.stage(), Optional.empty(), name -> form.set(form.slot("schema"), name)));
        frame.show(() -> apply(new SetPartitioning(step, form.accepted().partitioning())));
    }

    private void editSchema(Window over, Optional<String> name, Consumer<String> then) {
        SchemaForm before =
                name.flatMap(flow()::partitionSchema).map(SchemaForm::of).orElse(SchemaForm.NEW);
        String help = name.filter(own -> SharedSchemas.isShared(PartitionSchema.TAG, own, flow(), variables()))
                .map(own -> "This is the file's own '" + own + "'. Runs use the shared schema of that name instead.")
                .orElse("The partitions among which steps divide their rows.");
        Header header = new Header(ICON, "Partition schema", help);
        FormDialog.show(over, header, before, new Connected(this), form -> {
            PartitionSchema schema = form.schema(flow(), variables());
            apply(new PutPartitionSchema(name.orElse(""), schema));
            then.accept(schema.name());
        });
    }

    /** Tries the edit first, so that a refusal comes while the dialog is open. */
    private void apply(Edit edit) {
        if (!edit.applyTo(flow()).equals(flow())) {
            editor.apply(edit);
        }
    }

    private Transformation flow() {
        return editor.transformation().orElseThrow();
    }

    private Transformation withShared() {
        return SharedSchemas.withAll(flow(), variables());
    }

    private Variables variables() {
        return editor.inspection().getValue().variables();
    }

    /** Offers the file's partitioned connections. */
    private record Connected(PartitionActions actions) implements Offers {
        @Override
        public Variables variables() {
            return actions.variables();
        }

        @Override
        public List<String> values(Property property) {
            return property.kind() != Kind.CONNECTION
                    ? List.of()
                    : actions.flow().connections().stream()
                            .map(ConnectionXml::read)
                            .filter(DatabaseConnection::partitioned)
                            .map(DatabaseConnection::name)
                            .toList();
        }
    }

    /** Offers the schemas, and the fields that reach the step. */
    private record Choices(PartitionActions actions, String step, Activity activity) implements Offers {
        @Override
        public boolean picks(Property property) {
            return true;
        }

        @Override
        public List<String> values(Property property) {
            return switch (property.name()) {
                case "schema" ->
                    actions.withShared().partitionSchemas().stream()
                            .map(PartitionSchema::name)
                            .toList();
                case "field" -> streams().fields().input(step).names();
                default -> Offers.super.values(property);
            };
        }

        @Override
        public void fetch(Property property, Runnable then) {
            Streams streams = streams();
            if (property.kind() == Kind.FIELD && !streams.fields().isInputKnown(step)) {
                activity.start("Finding the fields…", () -> streams.discoverArriving(Kind.FIELD), _ -> then.run());
            } else {
                then.run();
            }
        }

        private Streams streams() {
            return new Streams(actions.flow(), actions.variables(), actions.editor.discoveries(), step);
        }
    }
}

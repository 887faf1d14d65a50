package dev.ladle.designer.cluster;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.cluster.SharedSchemas;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.PutClusterSchema;
import dev.ladle.engine.edit.RemoveClusterSchema;
import dev.ladle.engine.edit.SetCluster;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.stage.Window;

/** What the View tree, the step menu and the Run dialog do with a transformation's cluster schemas. */
public record ClusterActions(Window owner, Editor editor) {
    private static final String NONE = "(not clustered)";

    record Definition(
            @Setting(tag = "name", label = "Schema name", required = true)
            String name,

            @Setting(
                    tag = "master",
                    label = "Spark master",
                    kind = Kind.VARIABLE_TEXT,
                    required = true,
                    help = "spark://HOST:PORT, or local[2] for two threads on this machine.")
            String master) {}

    record Mark(
            @Setting(tag = "schema", label = "Cluster schema")
            String schema) {}

    public List<Entry> menu(String schema) {
        return List.of(
                Action.of("Edit…", () -> open(Optional.of(schema))),
                Action.of("Delete", () -> editor.apply(new RemoveClusterSchema(schema))));
    }

    /** Without a name, a new schema. */
    public void open(Optional<String> name) {
        define(name.flatMap(known -> ClusterSchema.find(flow(), known)), editor::apply);
    }

    /** The first schema of a transformation is made on the way. */
    public void mark(StepNode step) {
        List<String> names = ClusterSchema.allIn(withShared()).stream()
                .map(ClusterSchema::name)
                .toList();
        if (names.isEmpty() && !step.isClustered()) {
            define(
                    Optional.empty(),
                    put -> editor.apply(
                            Edit.all("Change clustering", List.of(put, new SetCluster(step.name(), put.name())))));
            return;
        }
        Offers schemas = new Offers() {
            @Override
            public List<String> values(Property property) {
                return Stream.concat(Stream.of(NONE), names.stream()).toList();
            }
        };
        String help = "Once a step is marked, only marked steps are spread. With no marks, Ladle chooses.";
        FormDialog.show(
                owner,
                new FormDialog.Header("server", step.name(), help),
                new Mark(step.isClustered() ? step.clusterSchema() : NONE),
                schemas,
                chosen -> editor.apply(new SetCluster(step.name(), schemaNamed(chosen.schema()))));
    }

    /** A schema that was made for Carte is asked for its master first, and keeps it. */
    public void run(RunRequest request) {
        Optional<ClusterSchema> lacking = request.cluster()
                .flatMap(name -> ClusterSchema.find(withShared(), name))
                .filter(schema -> schema.master().isBlank()
                        && ClusterSchema.defaultMaster(variables().with(request.variables()))
                                .isEmpty());
        if (lacking.isEmpty()) {
            editor.runner().run(editor.document(), request);
        } else {
            define(lacking, put -> {
                editor.apply(put);
                editor.runner().run(editor.document(), request.clusteredOn(Optional.of(put.name())));
            });
        }
    }

    private String schemaNamed(String name) {
        return name.isBlank() || name.equals(NONE)
                ? ""
                : ClusterSchema.find(withShared(), name)
                        .map(ClusterSchema::name)
                        .orElseThrow(() -> new LadleException(
                                "There is no cluster schema '" + name + "'. Add it in the View tab."));
    }

    private void define(Optional<ClusterSchema> schema, Consumer<PutClusterSchema> onOk) {
        ClusterSchema before = schema.orElse(new ClusterSchema("", "", List.of()));
        String help = before.slaves().isEmpty()
                ? "Names the Spark cluster that a clustered run uses."
                : "Ladle runs on Spark. The slave servers are kept for Kettle: " + String.join(", ", before.slaves())
                        + ".";
        FormDialog.show(
                owner,
                new FormDialog.Header("server", "Cluster schema", help),
                new Definition(before.name(), before.master()),
                Offers.of(variables()),
                typed -> {
                    if (typed.master().isBlank()) {
                        throw new LadleException("Name the Spark master.");
                    }
                    PutClusterSchema put =
                            new PutClusterSchema(before.name(), typed.name().strip(), typed.master());
                    // A refusal has to come while the dialog is open.
                    var _ = put.applyTo(flow());
                    onOk.accept(put);
                });
    }

    private Transformation withShared() {
        return SharedSchemas.withAll(flow(), variables());
    }

    private Variables variables() {
        return editor.inspection().getValue().variables();
    }

    private Transformation flow() {
        return editor.transformation().orElseThrow();
    }
}

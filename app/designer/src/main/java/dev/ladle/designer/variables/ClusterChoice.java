package dev.ladle.designer.variables;

import dev.ladle.designer.look.Parts;
import dev.ladle.engine.cluster.ClusterSchema;
import dev.ladle.engine.document.Transformation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;

/** The part of the Run dialog that spreads the run over a cluster. */
final class ClusterChoice extends HBox {
    private final List<String> schemas = new ArrayList<>();
    private final Optional<String> last;
    private final CheckBox clustered = new CheckBox("Execute clustered");
    private final ComboBox<String> cluster = new ComboBox<>();

    /** A run is remote or clustered, so choosing one clears the other. */
    ClusterChoice(Transformation flow, Optional<String> last, BooleanProperty remotely) {
        this.last = last;
        Parts.styled(this, "options", "cluster-choice");
        clustered.setId("clustered");
        clustered.setSelected(last.isPresent());
        clustered.selectedProperty().subscribe((_, on) -> remotely.set(remotely.get() && !on));
        remotely.subscribe((_, on) -> clustered.setSelected(clustered.isSelected() && !on));
        cluster.setId("cluster");
        cluster.setAccessibleText("Cluster schema or Spark master");
        cluster.setEditable(true);
        cluster.setPrefWidth(170);
        offer(flow);
        cluster.disableProperty().bind(clustered.selectedProperty().not());
        getChildren().addAll(clustered, cluster, Parts.label("A cluster schema, or spark://HOST:PORT", "hint"));
    }

    /** Lists the schemas of this copy of the flow, which may have the shared ones too. */
    void offer(Transformation flow) {
        schemas.clear();
        ClusterSchema.allIn(flow).forEach(schema -> schemas.add(schema.name()));
        String typed = cluster.getEditor().getText();
        cluster.getItems().setAll(schemas);
        cluster.getItems().add("local[2]");
        cluster.setValue(
                clustered.isSelected() && !typed.isBlank()
                        ? typed
                        : last.or(() -> schemas.stream()
                                        .filter(ClusterSchema.firstMark(flow)::equalsIgnoreCase)
                                        .findFirst())
                                .orElse(cluster.getItems().getFirst()));
    }

    Optional<String> chosen() {
        String text = cluster.getEditor().getText().strip();
        return clustered.isSelected()
                ? Optional.of(
                        schemas.stream().anyMatch(text::equalsIgnoreCase) ? text : ClusterSchema.requireMaster(text))
                : Optional.empty();
    }
}

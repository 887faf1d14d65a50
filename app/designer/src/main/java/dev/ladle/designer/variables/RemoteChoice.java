package dev.ladle.designer.variables;

import dev.ladle.designer.look.Parts;
import dev.ladle.designer.run.RunRequest.Remote;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.slave.Sending;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;

/** The part of the Run dialog that sends the run to a slave server. */
final class RemoteChoice extends HBox {
    private final CheckBox remotely = new CheckBox("Execute remotely");
    private final ComboBox<String> server = new ComboBox<>();
    private final CheckBox referenced = new CheckBox("Send referenced files along");
    private final CheckBox inputs = new CheckBox("Input files too");

    RemoteChoice(Optional<Remote> last) {
        Parts.styled(this, "options", "remote-choice");
        remotely.setId("remotely");
        remotely.setSelected(last.isPresent());
        server.setId("slave-server");
        server.setAccessibleText("Slave server");
        server.setPromptText("No slave servers");
        server.setPrefWidth(170);
        last.map(Remote::server).ifPresent(server::setValue);
        Sending sending = last.map(Remote::sending).orElse(Sending.CALLED_FLOWS);
        referenced.setId("send-referenced");
        referenced.setTooltip(new Tooltip("The transformations and jobs that it calls."));
        referenced.setSelected(sending != Sending.FLOW_ALONE);
        inputs.setId("send-inputs");
        inputs.setTooltip(new Tooltip("The files on this machine that they read by a relative path."));
        inputs.setSelected(sending == Sending.CALLED_FLOWS_AND_INPUTS);
        server.disableProperty().bind(remotely.selectedProperty().not());
        referenced.disableProperty().bind(server.disableProperty());
        inputs.disableProperty()
                .bind(server.disableProperty().or(referenced.selectedProperty().not()));
        getChildren().addAll(remotely, server, referenced, inputs);
    }

    BooleanProperty remotely() {
        return remotely.selectedProperty();
    }

    void offer(List<String> servers) {
        String chosen = server.getValue();
        server.getItems().setAll(servers);
        server.setValue(chosen != null || servers.isEmpty() ? chosen : servers.getFirst());
    }

    Optional<Remote> chosen() {
        if (!remotely.isSelected()) {
            return Optional.empty();
        }
        if (server.getValue() == null) {
            throw new LadleException("Add a slave server first, in the View tab.");
        }
        Sending along = inputs.isSelected() ? Sending.CALLED_FLOWS_AND_INPUTS : Sending.CALLED_FLOWS;
        return Optional.of(new Remote(server.getValue(), referenced.isSelected() ? along : Sending.FLOW_ALONE));
    }
}

package dev.ladle.designer.repository;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.repository.RepositoryOrigin;
import dev.ladle.repository.remote.ServerRepository;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** Lies over the canvas, and says for a while which data services a save to a server has published. */
final class PublishedNotice extends Label {
    private final PauseTransition shown = new PauseTransition(Duration.seconds(12));

    PublishedNotice() {
        setId("published");
        setMnemonicParsing(false);
        setMouseTransparent(true);
        getStyleClass().add("published");
        visibleProperty().bind(textProperty().isNotEmpty());
        StackPane.setAlignment(this, Pos.TOP_RIGHT);
        StackPane.setMargin(this, new Insets(48, 16, 0, 16));
        shown.setOnFinished(_ -> setText(""));
    }

    void saved(Document written) {
        boolean onServer = RepositoryOrigin.of(written)
                .filter(origin -> origin.session().repository() instanceof ServerRepository)
                .isPresent();
        List<String> names = onServer && written instanceof Transformation flow
                ? DataServices.of(flow).stream().map(DataService::name).toList()
                : List.of();
        setText(
                names.isEmpty()
                        ? ""
                        : "Published the data service" + (names.size() == 1 ? " " : "s ") + String.join(", ", names));
        shown.playFromStart();
    }
}

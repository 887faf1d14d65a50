package dev.ladle.designer.repository;

import atlantafx.base.theme.Styles;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.repository.RepositoryOrigin;
import dev.ladle.repository.remote.ServerRepository;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.util.Duration;

/** Says for a while which data services a save to a server has published. */
final class PublishedNotice extends Label {
    private final PauseTransition shown = new PauseTransition(Duration.seconds(12));

    PublishedNotice() {
        setId("published");
        setMnemonicParsing(false);
        setMaxWidth(320);
        getStyleClass().addAll(Styles.SUCCESS, Styles.TEXT_SMALL);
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

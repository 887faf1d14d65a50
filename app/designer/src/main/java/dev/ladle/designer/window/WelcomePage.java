package dev.ladle.designer.window;

import dev.ladle.designer.action.Controls;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.workspace.Preferences;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.icons.Icons;
import dev.ladle.picture.StepLook;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Where to start: a new transformation, an example or a recent file. */
final class WelcomePage extends ScrollPane {
    private static final double CARD_WIDTH = 208;
    private static final double CARD_HEIGHT = 108;
    private static final int MOST_TILES = 8;

    private final Workspace workspace;
    private final VBox examples = new VBox(10);
    private final VBox recent = new VBox(2);

    WelcomePage(Workspace workspace, Commands commands) {
        this.workspace = workspace;
        VBox words = new VBox(
                Parts.label("Ladle", "product"),
                Parts.label("Design and run data flows. Kettle's files open as they are.", "hint"));
        HBox buttons = new HBox(
                8, Parts.styled(Controls.button(commands.newTransformation), "accent"), Controls.button(commands.open));
        VBox page = Parts.styled(
                new VBox(Parts.styled(new HBox(Icons.application(52), words), "masthead"), buttons, examples, recent),
                "welcome");
        StackPane.setAlignment(page, Pos.TOP_CENTER);
        setContent(new StackPane(page));
        setFitToWidth(true);
        workspace.memory().preferences().map(Preferences::recentFiles).subscribe(this::showRecent);
        workspace
                .background()
                .call(
                        workspace.examples()::read,
                        this::showExamples,
                        failure -> examples.getChildren()
                                .setAll(Parts.label(
                                        "The examples cannot be read: " + LadleException.describe(failure), "hint")));
    }

    private void showExamples(List<Document> documents) {
        if (!documents.isEmpty()) {
            FlowPane cards = new FlowPane(12, 12);
            documents.forEach(document -> cards.getChildren().add(card(document)));
            examples.getChildren().setAll(Parts.label("Examples", "section"), cards);
        }
    }

    private Node card(Document example) {
        HBox tiles = new HBox(4);
        Stream<StepLook> looks = switch (example) {
            case Transformation flow -> flow.steps().stream().map(StepLook::of);
            case Job job -> job.entries().stream().map(StepLook::of);
        };
        looks.distinct().limit(MOST_TILES).forEach(look -> tiles.getChildren().add(Parts.tile(look, 22)));
        VBox content =
                new VBox(6, tiles, Parts.label(example.name(), "name"), Parts.label(example.description(), "hint"));
        content.setPrefSize(CARD_WIDTH, CARD_HEIGHT);
        return opener(example.file().orElseThrow(), example.name(), content, "card");
    }

    private void showRecent(List<Path> files) {
        recent.getChildren().clear();
        if (!files.isEmpty()) {
            recent.getChildren().add(Parts.label("Recent files", "section"));
        }
        for (Path file : files) {
            String name = String.valueOf(file.getFileName());
            Label title = new Label(name, Icons.action(name.endsWith(".kjb") ? "job" : "transformation"));
            title.setGraphicTextGap(8);
            title.setMinWidth(USE_PREF_SIZE);
            HBox line = new HBox(12, title, Parts.label(String.valueOf(file.getParent()), "hint"));
            recent.getChildren().add(opener(file, name, line, "recent"));
        }
    }

    private Button opener(Path file, String name, Node content, String styleClass) {
        Button button = Parts.styled(new Button("", content), styleClass);
        button.setAccessibleText(name);
        button.setOnAction(_ -> workspace.open(List.of(file)));
        return button;
    }
}

package dev.ladle.bench;

import dev.ladle.canvas.GraphView;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.insight.Insight;
import dev.ladle.designer.insight.Rehearsal;
import dev.ladle.designer.look.Theme;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** From selecting a step that a 3-million-row CSV file feeds until its rows are laid out. It needs a screen. */
public final class RowsBenchmark {
    private static final int ROWS = 3_000_000;
    private static final int ROUNDS = 11;
    private static final double TARGET_MILLIS = 300;

    private RowsBenchmark() {}

    public static void main(String[] args) throws Exception {
        Timing<?> timing;
        try (Scratch scratch = Scratch.create()) {
            Transformation flow = Orders.filtered(Orders.csv(scratch.file("orders.csv"), ROWS), "");
            CompletableFuture<Editor> opened = new CompletableFuture<>();
            Platform.startup(() -> open(flow, opened));
            Editor editor = opened.get();
            // The window gets the time to paint itself that a user would give it.
            Thread.sleep(1500);
            timing = Timing.of(ROUNDS, () -> select(editor));
            Timing<?> rows = Timing.of(ROUNDS, () -> {
                editor.sampler().forget();
                return editor.sampler().take(flow, "Filter", Variables.NONE, Sampler.Leave.UNASKED);
            });
            System.out.printf("Getting the rows alone takes %.0f ms%n", rows.median());
        }
        System.out.printf(
                "The rows are on show after %.0f ms, the first time after %.0f ms%n", timing.median(), timing.first());
        System.exit(Math.max(timing.first(), timing.median()) < TARGET_MILLIS ? 0 : 1);
    }

    private static void open(Transformation flow, CompletableFuture<Editor> opened) {
        Theme.use(false);
        Background background = new Background(Platform::runLater);
        Editor editor = new Editor(flow, background, (_, why) -> System.err.println(why));
        GraphView canvas = new GraphView(editor.board(), Theme.FONT_FAMILY);
        Insight insight = new Insight(editor, canvas);
        editor.resultsShown().set(true);
        SplitPane split = new SplitPane(
                new StackPane(canvas, insight), new TabPane(insight.tabs().toArray(Tab[]::new)));
        split.setOrientation(Orientation.VERTICAL);
        split.setDividerPositions(0.6);
        Stage stage = new Stage();
        stage.setScene(new Scene(split, 1280, 800));
        stage.show();
        Rehearsal.start(stage.getScene(), background);
        editor.inspection().subscribe(() -> Platform.runLater(() -> opened.complete(editor)));
    }

    /** No rows are kept from the round before. */
    private static Editor select(Editor editor) throws Exception {
        Frames.after(
                () -> {
                    editor.board().select(List.of());
                    editor.sampler().forget();
                    editor.board().select(List.of(new Item.OfNode("Filter")));
                },
                () -> Frames.hasRows("sample-rows"));
        return editor;
    }
}

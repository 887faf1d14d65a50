package dev.ladle.bench;

import dev.ladle.canvas.GraphView;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.insight.Insight;
import dev.ladle.designer.insight.Rehearsal;
import dev.ladle.designer.look.Theme;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Proposer;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.variable.Variables;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;

/** From selecting a step that a 3-million-row CSV file feeds until its rows are laid out. It needs a screen. */
public final class RowsBenchmark {
    private static final int ROWS = 3_000_000;
    private static final int ROUNDS = 11;
    private static final double TARGET_MILLIS = 300;
    private static final String FLOW = """
            <transformation><info><name>bench</name></info>
            <step><name>Filter</name><type>FilterRows</type><compare><condition><leftvalue>status</leftvalue>
              <function>=</function><value><type>String</type><text>returned</text></value></condition></compare>
              <GUI><xloc>200</xloc><yloc>32</yloc><draw>Y</draw></GUI></step>
            </transformation>""";

    private RowsBenchmark() {}

    public static void main(String[] args) throws Exception {
        Path file = Files.createTempFile("ladle-bench", ".csv");
        Timing<Integer> timing;
        try {
            fill(file);
            StepSettings input = Proposer.forFile("a.csv")
                    .orElseThrow()
                    .propose(file.toString(), Environment.of(Transformation.empty(""), Variables.NONE), Map.of())
                    .settings();
            Transformation flow = Edit.all(
                            "", List.of(AddStep.with(input, "Orders", 32, 32), new AddHop("Orders", "Filter")))
                    .applyTo(Transformation.parse(FLOW));
            CompletableFuture<Editor> opened = new CompletableFuture<>();
            Platform.startup(() -> open(flow, opened));
            Editor editor = opened.get();
            // The window gets the time to paint itself that a user would give it.
            Thread.sleep(1500);
            timing = Timing.of(ROUNDS, () -> select(editor).get(1, TimeUnit.MINUTES));
            Timing<?> rows = Timing.of(ROUNDS, () -> {
                editor.sampler().forget();
                return editor.sampler().take(flow, "Filter", Variables.NONE, Sampler.Leave.UNASKED);
            });
            System.out.printf("Getting the rows alone takes %.0f ms%n", rows.median());
        } finally {
            Files.delete(file);
        }
        System.out.printf(
                "%d rows on show after %.0f ms, the first time after %.0f ms%n",
                timing.result(), timing.median(), timing.first());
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
    private static CompletableFuture<Integer> select(Editor editor) {
        CompletableFuture<Integer> shown = new CompletableFuture<>();
        Platform.runLater(() -> {
            Scene scene = Window.getWindows().getFirst().getScene();
            TableView<?> table = (TableView<?>) scene.lookup("#sample-rows");
            editor.board().select(List.of());
            editor.sampler().forget();
            editor.board().select(List.of(new Item.OfNode("Filter")));
            scene.addPostLayoutPulseListener(() -> {
                if (!table.getItems().isEmpty()) {
                    shown.complete(table.getItems().size());
                }
            });
        });
        return shown;
    }

    private static void fill(Path file) throws IOException {
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write("id,day,region,quantity,price,status\n");
            for (int i = 0; i < ROWS; i++) {
                out.write(i + ",2026-03-" + (10 + i % 19) + ",Region " + i % 17 + "," + i % 23 + "," + i % 997 + ".25,"
                        + (i % 20 == 0 ? "returned\n" : "shipped\n"));
            }
        }
    }
}

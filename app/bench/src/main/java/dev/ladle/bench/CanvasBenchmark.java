package dev.ladle.bench;

import dev.ladle.canvas.GraphView;
import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.gesture.Press;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Theme;
import dev.ladle.designer.workspace.Background;
import dev.ladle.drawing.Point;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** Drags and zooms a graph of 500 steps under software rendering. It needs a display, which can be Xvfb. */
public final class CanvasBenchmark {
    private static final int STEPS = 500;
    private static final int COLUMNS = 25;
    private static final int WARM_UP_FRAMES = 60;
    private static final int FRAMES = 120;
    private static final double TARGET = 30;

    private CanvasBenchmark() {}

    /** What is set up once, and what changes before each frame. */
    private record Motion(String name, Runnable start, IntConsumer frame) {}

    public static void main(String[] arguments) {
        System.setProperty("prism.order", "sw");
        Transformation flow = graph();
        CompletableFuture<Board> shown = new CompletableFuture<>();
        Platform.startup(() -> shown.complete(show(flow)));
        Board board = shown.join();
        boolean met = true;
        for (Motion motion : List.of(
                dragging("drag one step at 100%", board, 1, false),
                dragging("drag all steps at 60%", board, 0.6, true),
                dragging("drag all steps at 45%", board, 0.45, true),
                new Motion(
                        "zoom from 20% to 200%",
                        () -> board.gestures().cancel(),
                        frame -> board.zoomTo(0.2 * Math.pow(10, Math.abs(frame % 60 - 30) / 30.0))))) {
            double rate = framesPerSecond(motion);
            System.out.printf("%-24s %5.1f frames a second%n", motion.name(), rate);
            met &= rate >= TARGET;
        }
        System.exit(met ? 0 : 1);
    }

    private static Transformation graph() {
        List<StepType> types = StepTypes.installed().all();
        Transformation flow = Transformation.empty("Large");
        for (int i = 0; i < STEPS; i++) {
            flow = new AddStep(
                            types.get(i % types.size()),
                            "Step number " + i,
                            48 + i % COLUMNS * 112,
                            48 + i / COLUMNS * 80)
                    .applyTo(flow);
            if (i > 0) {
                flow = new AddHop("Step number " + (i % COLUMNS == 0 ? i - COLUMNS : i - 1), "Step number " + i)
                        .applyTo(flow);
            }
        }
        return flow;
    }

    private static Board show(Transformation flow) {
        Theme.use(false);
        Board board = new Editor(flow, new Background(Platform::runLater), (_, _) -> {}).board();
        Stage stage = new Stage();
        stage.setScene(new Scene(new GraphView(board, Theme.FONT_FAMILY), 1280, 800));
        stage.show();
        return board;
    }

    private static Motion dragging(String name, Board board, double zoom, boolean all) {
        Point grabbed = new Point(64 * zoom, 64 * zoom);
        Runnable start = () -> {
            board.gestures().cancel();
            board.view(board.viewport().getValue().zoomed(zoom).from(new Point(0, 0)));
            if (all) {
                board.selectAll();
            }
            board.gestures().press(new Press(grabbed, Press.Button.PRIMARY, Press.Modifier.NONE));
        };
        return new Motion(name, start, frame -> {
            board.gestures().drag(new Point(grabbed.x() + frame % 10 * 16, grabbed.y() + frame % 5 * 16));
            // Stands for the mouse event, which is what asks for the next picture.
            Stage.getWindows().getFirst().getScene().getRoot().requestLayout();
        });
    }

    /** A pulse waits for the picture before it, so counting pulses counts the drawing too. */
    private static double framesPerSecond(Motion motion) {
        CompletableFuture<Double> rate = new CompletableFuture<>();
        Platform.runLater(() -> {
            motion.start().run();
            new AnimationTimer() {
                private int frame;
                private long started;

                @Override
                public void handle(long now) {
                    if (frame == WARM_UP_FRAMES) {
                        started = System.nanoTime();
                    } else if (frame == WARM_UP_FRAMES + FRAMES) {
                        stop();
                        rate.complete(FRAMES * 1e9 / (System.nanoTime() - started));
                    }
                    motion.frame().accept(frame++);
                }
            }.start();
        });
        return rate.join();
    }
}

package dev.ladle.designer.insight;

import dev.ladle.designer.editor.Editor;
import dev.ladle.drawing.Point;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Window;

/** Lets data files be dropped on a canvas, each to become an input step. */
final class FileDrop {
    private static final int STEP_DISTANCE = 96;

    private FileDrop() {}

    static void install(Node canvas, Editor editor) {
        canvas.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        canvas.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            List<Path> files = dataFiles(event);
            if (!files.isEmpty()) {
                Point at = editor.board().viewport().getValue().toGraph(new Point(event.getX(), event.getY()));
                event.setDropCompleted(true);
                event.consume();
                // The file manager waits until the drop has returned.
                Platform.runLater(() -> propose(canvas.getScene().getWindow(), editor, files, at));
            }
        });
    }

    private static List<Path> dataFiles(DragEvent event) {
        return !event.getDragboard().hasFiles()
                ? List.of()
                : event.getDragboard().getFiles().stream()
                        .map(File::toPath)
                        .filter(file -> !file.toString().matches("(?is).*\\.(ktr|kjb)"))
                        .toList();
    }

    /** One after the other, and each below the last. */
    private static void propose(Window owner, Editor editor, List<Path> files, Point at) {
        if (!files.isEmpty()) {
            new ProposalDialog(owner, editor, files.getFirst(), at)
                    .show(() -> Platform.runLater(() -> propose(
                            owner, editor, files.subList(1, files.size()), new Point(at.x(), at.y() + STEP_DISTANCE))));
        }
    }
}

package dev.ladle.bench;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.Designer;
import dev.ladle.designer.DesignerApplication;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunResult;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The designer as an {@link OtherJvm}. Each answer is the processor time of the window's threads, in milliseconds. */
public final class DesignerSession {
    private static final Pattern WINDOW_THREADS = Pattern.compile("JavaFX.*|Quantum.*|designer");

    private final Workspace workspace;

    enum Act {
        OPEN,
        DIALOG,
        CLOSE_DIALOG,
        PREVIEW,
        RUN,
        RUN_UNWATCHED,
        CLOSE
    }

    private DesignerSession(Workspace workspace) {
        this.workspace = workspace;
    }

    public static void main(String[] args) throws Exception {
        Designer.hushJavaFx();
        DesignerApplication application = new DesignerApplication();
        application.init();
        CompletableFuture<Workspace> shown = new CompletableFuture<>();
        Platform.startup(() -> shown.complete(application.show(new Stage(), List.of())));
        DesignerSession session = new DesignerSession(shown.get());
        Frames.after(() -> {}, () -> true);
        OtherJvm.serve(words -> {
            ThreadTimes threads = new ThreadTimes();
            session.perform(Act.valueOf(words.getFirst()), Path.of(words.getLast()));
            return List.of(threads.nanos(WINDOW_THREADS.asMatchPredicate()).sum() / 1e6);
        });
        Platform.exit();
    }

    private void perform(Act act, Path file) throws Exception {
        switch (act) {
            case OPEN -> Frames.after(() -> workspace.open(List.of(file)), this::showsCanvas);
            case DIALOG ->
                Frames.after(this::openDialog, () -> Window.getWindows().size() > 1);
            case CLOSE_DIALOG ->
                Frames.after(() -> Window.getWindows().getLast().hide(), () -> true);
            case PREVIEW ->
                Frames.after(
                        () -> editor().preview("Filter"),
                        () -> editor().runner().isIdle() && Frames.hasRows("preview-rows"));
            case RUN -> {
                Frames.after(this::runAndSniff, () -> editor().runner().isIdle());
                requireSuccess(editor().runner().progress().getValue().result().orElseThrow());
            }
            case RUN_UNWATCHED ->
                requireSuccess(Plan.of(editor().transformation().orElseThrow())
                        .start(RunRequest.DEFAULT.options(_ -> {}))
                        .await());
            case CLOSE -> Frames.after(() -> workspace.close(editor()), workspace.editors()::isEmpty);
        }
    }

    private boolean showsCanvas() {
        return workspace.current().get().isPresent()
                && editor().board().viewport().getValue().width() > 0;
    }

    private void openDialog() {
        editor().board().select(List.of(new Item.OfNode("Orders")));
        Node canvas = Frames.scene().lookup(".graph-view");
        canvas.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false));
    }

    private void runAndSniff() {
        editor().runner().run(editor().document(), RunRequest.DEFAULT);
        editor().runner().sniff("Filter", Port.OUTPUT);
    }

    private Editor editor() {
        return workspace.current().get().orElseThrow();
    }

    private static void requireSuccess(RunResult result) {
        if (!result.succeeded()) {
            throw new LadleException("The run did not succeed: " + result.failure());
        }
    }
}

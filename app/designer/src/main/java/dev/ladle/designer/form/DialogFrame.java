package dev.ladle.designer.form;

import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.Theme;
import dev.ladle.icons.Icons;
import dev.ladle.icons.Tint;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The window of a dialog: a header, a body, a line for messages, and buttons. Enter accepts and Escape cancels. */
public final class DialogFrame {
    private static final double SCREEN_MARGIN = 60;

    private final Stage stage = new Stage();
    private final BorderPane root = new BorderPane();
    private final HBox footer = Parts.styled(new HBox(), "dialog-footer");
    private final Label remark = Parts.label("", "remark");
    private final Activity activity;
    private String acceptText = "OK";
    private final @Nullable Window owner;

    public DialogFrame(@Nullable Window owner, String title, Activity activity) {
        this.activity = activity;
        this.owner = owner;
        stage.initOwner(owner);
        stage.initModality(Modality.WINDOW_MODAL);
        stage.setTitle(title);
        stage.setOnHidden(_ -> activity.cancel());
        root.getStyleClass().add("form-dialog");
        remark.setId("remark");
        remark.setMaxWidth(Double.MAX_VALUE);
        remark.setPrefWidth(0);
        HBox.setHgrow(remark, Priority.ALWAYS);
        footer.getChildren().add(remark);
    }

    /** A window of its own, on the screen of another, which stays usable. */
    public static DialogFrame beside(Window other, String title) {
        DialogFrame frame = new DialogFrame(other, title, newActivity());
        frame.stage.initOwner(null);
        frame.stage.initModality(Modality.NONE);
        return frame;
    }

    public static Activity newActivity() {
        return new Activity(Platform::runLater);
    }

    public Activity activity() {
        return activity;
    }

    public Stage stage() {
        return stage;
    }

    /** The trailing nodes are shown at the right of the title, such as the field for a step's name. */
    public DialogFrame header(Node icon, String title, String help, Node... trailing) {
        HBox firstLine = Parts.styled(new HBox(Parts.label(title, "dialog-title"), Parts.spring()), "title-line");
        firstLine.getChildren().addAll(trailing);
        VBox words = Parts.styled(new VBox(firstLine), "dialog-words");
        if (!help.isEmpty()) {
            words.getChildren().add(FormView.help(help));
        }
        HBox.setHgrow(words, Priority.ALWAYS);
        root.setTop(Parts.styled(new HBox(icon, words), "dialog-header"));
        return this;
    }

    public DialogFrame header(FormDialog.Header header, Node... trailing) {
        Node icon = Icons.tile(header.icon(), Tint.APPLICATION, FormDialog.ICON_SIZE);
        return header(icon, header.title(), header.help(), trailing);
    }

    public DialogFrame body(Node body) {
        root.setCenter(body);
        return this;
    }

    /** A button at the left of the footer. */
    public DialogFrame action(String id, String text, Runnable action) {
        return tool(button(id, text, action));
    }

    public DialogFrame tool(Node control) {
        footer.getChildren().add(footer.getChildren().indexOf(remark), control);
        return this;
    }

    /** Shows the first warning in the footer, and all of them in its tooltip. */
    public void warn(List<String> warnings) {
        String more = warnings.size() > 1 ? "  (+" + (warnings.size() - 1) + " more)" : "";
        remark.setText(warnings.isEmpty() ? "" : warnings.getFirst().replace('\n', ' ') + more);
        remark.setGraphic(warnings.isEmpty() ? null : Icons.action("warning"));
        remark.setTooltip(warnings.isEmpty() ? null : new Tooltip(String.join("\n", warnings)));
    }

    /** Gives the OK button a verb. */
    public DialogFrame accepting(String verb) {
        acceptText = verb;
        return this;
    }

    /** With OK and Cancel. OK closes the dialog unless the action throws a reason to stay. */
    public Stage show(Runnable onOk) {
        return showUntilClosed(() -> {
            onOk.run();
            stage.close();
        });
    }

    /** With OK and Cancel, for an action that closes the dialog itself. */
    public Stage showUntilClosed(Runnable onOk) {
        Button cancel = button("cancel", "Cancel", stage::close);
        cancel.setCancelButton(true);
        Button ok = button("ok", acceptText, onOk);
        ok.setDefaultButton(true);
        footer.getChildren().addAll(cancel, ok);
        return open();
    }

    public Stage showToRead() {
        Button close = button("close", "Close", stage::close);
        close.setCancelButton(true);
        close.setDefaultButton(stage.getModality() != Modality.NONE);
        footer.getChildren().add(close);
        return open();
    }

    private Button button(String id, String text, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setOnAction(_ -> activity.attempt(action));
        return button;
    }

    private Stage open() {
        // Added last, so that the focus starts on the first setting and not on a button.
        root.setBottom(new VBox(new StatusBar(activity), footer));
        activity.statusProperty().subscribe((_, status) -> {
            // The message would cover a small form.
            if (status.state() == Activity.State.FAILED
                    && root.getCenter() instanceof ScrollPane scroll
                    && scroll.getContent() instanceof Region rows) {
                makeRoom(scroll, rows);
            }
        });
        Scene scene = new Scene(root);
        scene.getStylesheets()
                .add(Objects.requireNonNull(DialogFrame.class.getResource("form.css"))
                        .toExternalForm());
        stage.setScene(scene);
        Theme.style(stage);
        root.applyCss();
        Rectangle2D room = roomOf(owner);
        double width = Math.min(root.getCenter().prefWidth(-1), room.getWidth() - SCREEN_MARGIN);
        double height = Math.min(root.prefHeight(width), room.getHeight() - SCREEN_MARGIN);
        root.setMinSize(0, 0);
        root.setPrefSize(width, height);
        stage.setMinWidth(Math.min(width, 520));
        stage.setMinHeight(Math.min(height, 320));
        stage.setX(room.getMinX() + (room.getWidth() - width) / 2);
        stage.setY(room.getMinY() + (room.getHeight() - height) / 3);
        stage.show();
        return stage;
    }

    /** Rows that have appeared make the dialog taller, as far as the screen allows, rather than make it scroll. */
    public static void makeRoom(ScrollPane scroll, Region rows) {
        Platform.runLater(() -> {
            Scene scene = scroll.getScene();
            if (scene != null
                    && scene.getWindow() instanceof Stage dialog
                    && dialog.isShowing()
                    && !dialog.isMaximized()) {
                scene.getRoot().applyCss();
                scene.getRoot().layout();
                grow(
                        dialog,
                        rows.minHeight(rows.getWidth())
                                - scroll.getViewportBounds().getHeight());
            }
        });
    }

    /** Makes a dialog taller, and keeps it on its screen. */
    private static void grow(Stage dialog, double more) {
        Rectangle2D room = roomOf(dialog);
        double height = Math.min(Math.ceil(dialog.getHeight() + more), room.getHeight() - SCREEN_MARGIN);
        if (height > dialog.getHeight()) {
            dialog.setY(Math.min(dialog.getY(), room.getMaxY() - height - SCREEN_MARGIN / 2));
            dialog.setHeight(height);
        }
    }

    /** The screen that a window is on. */
    private static Rectangle2D roomOf(@Nullable Window owner) {
        List<Screen> screens = owner == null
                ? List.of()
                : Screen.getScreensForRectangle(
                        owner.getX() + owner.getWidth() / 2, owner.getY() + owner.getHeight() / 2, 1, 1);
        return (screens.isEmpty() ? Screen.getPrimary() : screens.getFirst()).getVisualBounds();
    }
}

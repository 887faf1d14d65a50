package dev.ladle.designer.form;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.look.Parts;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.HelpPage;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.picture.JobDiagram;
import dev.ladle.picture.StepLook;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The help on every installed step and job entry, in one window that stays open beside the work. */
public final class HelpWindow {
    private final List<Listed> all = Stream.concat(
                    StepTypes.installed().all().stream()
                            .map(type -> new Listed(type.helpPage(), "Step", StepLook.of(type))),
                    EntryType.installed().stream()
                            .map(type -> new Listed(type.helpPage(), "Job entry", EntryDialog.lookOf(type))))
            .sorted(Comparator.comparing(listed -> listed.page().title(), String.CASE_INSENSITIVE_ORDER))
            .toList();
    private final ListView<Listed> index = Parts.styled(new ListView<>(), "index");
    private final TextField search = new TextField();
    private final ScrollPane reader = new ScrollPane();
    private final Stage stage;

    private record Listed(HelpPage page, String kind, StepLook look) {}

    private HelpWindow(Window other) {
        index.setId("help-index");
        index.setAccessibleText("Steps and job entries");
        index.setPlaceholder(Parts.label("Nothing found", "hint"));
        index.setCellFactory(_ -> new IndexCell());
        index.getSelectionModel()
                .selectedItemProperty()
                .addListener((_, _, listed) -> Optional.ofNullable(listed).ifPresent(this::read));
        search.textProperty().subscribe(this::narrow);
        reader.setFitToWidth(true);
        stage = DialogFrame.beside(other, "Ladle Help")
                .body(MasterDetail.of(MasterDetail.index(search, "Search the help", index), reader))
                .showToRead();
        stage.setUserData(this);
    }

    /** Turns to the page if there is one. The window closes with the one that it was first opened from, or that one's owner. */
    public static void show(Window from, Optional<HelpPage> page) {
        HelpWindow help = Window.getWindows().stream()
                .map(Window::getUserData)
                .filter(HelpWindow.class::isInstance)
                .map(HelpWindow.class::cast)
                .findFirst()
                .orElseGet(() -> openBeside(from));
        page.ifPresent(help::turnTo);
        help.stage.toFront();
        help.stage.requestFocus();
    }

    /** The page on the selected step or job entry. */
    public static Optional<HelpPage> pageOnSelection(Editor editor) {
        return editor.board().selection().getValue().stream()
                .flatMap(item -> item instanceof Item.OfNode(String id)
                        ? pageOn(editor.document(), id).stream()
                        : Stream.empty())
                .findFirst();
    }

    private static Optional<HelpPage> pageOn(Document document, String id) {
        return switch (document) {
            case Transformation flow ->
                flow.step(id)
                        .flatMap(step -> StepTypes.installed().find(step.type()))
                        .map(StepType::helpPage);
            case Job job ->
                JobDiagram.entryOf(job, id)
                        .flatMap(entry -> EntryType.find(entry.type()))
                        .map(EntryType::helpPage);
        };
    }

    private static HelpWindow openBeside(Window from) {
        if (from instanceof Stage dialog && dialog.getOwner() != null) {
            return openBeside(dialog.getOwner());
        }
        HelpWindow help = new HelpWindow(from);
        Subscription closing = from.showingProperty().subscribe(help.stage::close);
        help.stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> closing.unsubscribe());
        return help;
    }

    private void turnTo(HelpPage page) {
        search.clear();
        all.stream()
                .filter(listed -> listed.page().equals(page))
                .findFirst()
                .ifPresent(index.getSelectionModel()::select);
        index.scrollTo(Math.max(0, index.getSelectionModel().getSelectedIndex() - 3));
    }

    /** Pages with the text in their title come first. */
    private void narrow(String text) {
        String sought = text.strip().toLowerCase(Locale.ROOT);
        index.getItems()
                .setAll(all.stream()
                        .filter(listed -> listed.page().mentions(sought))
                        .sorted(Comparator.comparing(listed ->
                                !listed.page().title().toLowerCase(Locale.ROOT).contains(sought)))
                        .toList());
        index.getSelectionModel().selectFirst();
    }

    private void read(Listed listed) {
        HelpPage page = listed.page();
        Label title = Parts.label(page.title(), "dialog-title");
        title.setId("help-title");
        Label place = Parts.label(listed.kind() + " in " + page.folder() + " · " + page.id(), "help");
        VBox text = Parts.styled(
                new VBox(
                        Parts.styled(
                                new HBox(Parts.tile(listed.look(), FormDialog.ICON_SIZE), new VBox(title, place)),
                                "row"),
                        paragraph(page.summary(), "summary")),
                "page",
                "help-page");
        for (HelpPage.Section section : page.sections()) {
            text.getChildren().add(FormView.heading(section.title()));
            section.topics().forEach(topic -> text.getChildren().add(topic(topic)));
        }
        reader.setContent(text);
        reader.setVvalue(0);
    }

    private static Node topic(HelpPage.Topic topic) {
        VBox view = Parts.styled(new VBox(paragraph(topic.label(), "heading")), "topic");
        if (!topic.text().isEmpty()) {
            view.getChildren().add(paragraph(topic.text(), "summary"));
        }
        if (!topic.facts().isEmpty()) {
            view.getChildren().add(paragraph(String.join(" ", topic.facts()), "hint"));
        }
        topic.parts().forEach(part -> view.getChildren().add(Parts.styled(topic(part), "part")));
        return view;
    }

    private static Label paragraph(String text, String styleClass) {
        return FormView.wrapping(Parts.label(text, styleClass));
    }

    private static final class IndexCell extends ListCell<Listed> {
        @Override
        protected void updateItem(@Nullable Listed listed, boolean empty) {
            super.updateItem(listed, empty);
            setText(
                    listed == null
                            ? null
                            : listed.page().title() + (listed.kind().equals("Step") ? "" : " (job)"));
            setGraphic(listed == null ? null : Parts.tile(listed.look(), 18));
        }
    }
}

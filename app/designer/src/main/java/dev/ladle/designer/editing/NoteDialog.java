package dev.ladle.designer.editing;

import static dev.ladle.designer.editing.EditingDialogs.named;

import dev.ladle.canvas.gesture.Aids;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.DialogFrame;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.look.Parts;
import dev.ladle.drawing.Point;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.edit.AddNote;
import dev.ladle.engine.edit.ChangeNote;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.StyleNote;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.stage.Window;

/** The text and the style of a note. */
public final class NoteDialog {
    private static final int USUAL_SIZE = 9;
    private static final int LARGEST_SIZE = 72;
    private static final String USUAL_FONT = "Default";

    private final Note.Style before;
    private final TextArea text = named(new TextArea(), "note-text", "Text");
    private final ComboBox<String> font = named(new ComboBox<>(), "font-name", "Font");
    private final Spinner<Integer> size;
    private final int sizeShown;
    private final CheckBox bold = named(new CheckBox("Bold"), "bold", "Bold");
    private final CheckBox italic = named(new CheckBox("Italic"), "italic", "Italic");
    private final ColorPicker ink;
    private final ColorPicker card;
    private final ColorPicker border;

    private NoteDialog(String words, Note.Style style) {
        before = style;
        text.setText(words);
        text.setPrefSize(560, 200);
        // A font that this machine lacks stays on offer, since the note keeps it for those that have it.
        font.getItems()
                .setAll(Stream.concat(Stream.of(USUAL_FONT, style.fontName()), Font.getFamilies().stream())
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .toList());
        font.setValue(style.fontName().isEmpty() ? USUAL_FONT : style.fontName());
        font.setPrefWidth(220);
        sizeShown = style.fontSize() < 1 ? USUAL_SIZE : Math.min(style.fontSize(), LARGEST_SIZE);
        size = named(new Spinner<>(1, LARGEST_SIZE, sizeShown), "font-size", "Font size");
        bold.setSelected(style.bold());
        italic.setSelected(style.italic());
        ink = picker("font-color", "Text colour", style.fontColor());
        card = picker("background-color", "Background colour", style.backgroundColor());
        border = picker("border-color", "Border colour", style.borderColor());
    }

    public static void edit(Window owner, Editor editor, int index) {
        Note note = editor.document().notes().get(index);
        NoteDialog dialog = new NoteDialog(note.text(), note.style());
        // A text area drops carriage returns, which is no change of the user's.
        String shown = dialog.text.getText();
        dialog.show(
                owner,
                () -> editor.apply(Edit.all(
                        "Edit note",
                        List.of(
                                new ChangeNote(
                                        index,
                                        dialog.text.getText().equals(shown) ? note.text() : dialog.text.getText()),
                                new StyleNote(index, dialog.style())))));
    }

    public static void add(Window owner, Editor editor, Point at) {
        NoteDialog dialog = new NoteDialog("", Note.Style.DEFAULT);
        Aids aids = editor.board().aids().get();
        dialog.show(owner, () -> {
            if (!dialog.text.getText().isBlank()) {
                editor.apply(Edit.all(
                        "Add note",
                        List.of(
                                new AddNote(dialog.text.getText(), aids.snap(at.x()), aids.snap(at.y())),
                                new StyleNote(editor.document().notes().size(), dialog.style()))));
            }
        });
    }

    private void show(Window owner, Runnable onOk) {
        VBox.setVgrow(text, Priority.ALWAYS);
        HBox lettering = new HBox(Parts.labelFor(font, "Font"), font, Parts.labelFor(size, "Size"), size, bold, italic);
        HBox colors = new HBox(
                Parts.labelFor(ink, "Text"),
                ink,
                Parts.labelFor(card, "Background"),
                card,
                Parts.labelFor(border, "Border"),
                border);
        VBox body = Parts.styled(
                new VBox(text, Parts.styled(lettering, "line"), Parts.styled(colors, "line")), "editing-body");
        FormDialog.Header header = new FormDialog.Header(
                "edit", "Note", "While it has Spoon's default colours, a note follows the theme.");
        EditingDialogs.frame(owner, DialogFrame.newActivity(), header, body).show(onOk);
        text.requestFocus();
    }

    private Note.Style style() {
        return new Note.Style(
                font.getValue().equals(USUAL_FONT) ? "" : font.getValue(),
                size.getValue() == sizeShown ? before.fontSize() : size.getValue(),
                bold.isSelected(),
                italic.isSelected(),
                rgb(ink),
                rgb(card),
                rgb(border));
    }

    private static ColorPicker picker(String id, String name, int rgb) {
        return named(new ColorPicker(Color.web("#%06x".formatted(rgb))), id, name);
    }

    private static int rgb(ColorPicker picker) {
        Color color = picker.getValue();
        return (level(color.getRed()) << 16) | (level(color.getGreen()) << 8) | level(color.getBlue());
    }

    private static int level(double share) {
        return (int) Math.round(share * 255);
    }
}

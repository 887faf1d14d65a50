package dev.ladle.designer.form;

import dev.ladle.designer.code.CodeEditor;
import dev.ladle.designer.code.CompletionList;
import dev.ladle.designer.code.Language;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.ConditionModel;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.form.model.SettingWords;
import dev.ladle.designer.form.model.Sheet;
import dev.ladle.designer.form.model.Slot;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.look.States;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.Choice;
import dev.ladle.icons.Icons;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Chooses and wires the editor of each setting. */
public final class Editors {

    private static final int MOST_NARROW_COLUMNS = 3;

    private final FormModel<?> form;
    private final Offers offers;
    private final Activity activity;
    private Function<Slot, List<Node>> buttons = _ -> List.of();

    Editors(FormModel<?> form, Offers offers, Activity activity) {
        this.form = form;
        this.offers = offers;
        this.activity = activity;
        form.valueProperty().subscribe(activity::quiet);
    }

    /** Gives further buttons that stand beside a setting. */
    Editors withButtons(Function<Slot, List<Node>> further) {
        buttons = further;
        return this;
    }

    static Button button(String id, String text, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(_ -> action.run());
        return button;
    }

    /** A button that shows only an icon. */
    static Button tool(String id, String icon, String tip, Runnable action) {
        Button button = Parts.styled(button(id, "", action), "tool");
        button.setGraphic(Icons.action(icon));
        button.setTooltip(new Tooltip(tip));
        button.setAccessibleText(tip);
        return button;
    }

    public static <C extends Choice> ComboBox<C> choices(List<C> all, @Nullable C chosen, Consumer<C> onChoice) {
        ComboBox<C> box = new ComboBox<>(FXCollections.observableArrayList(all));
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable C choice) {
                return choice == null ? "" : choice.label();
            }

            @Override
            public C fromString(String label) {
                return box.getValue();
            }
        });
        box.setVisibleRowCount(14);
        box.setValue(chosen);
        box.valueProperty().addListener((_, _, choice) -> onChoice.accept(choice));
        return box;
    }

    boolean needsWidth(Slot slot) {
        Property property = slot.property();
        return property.shape() == Property.Shape.GROUP || isMainCode(property) || columns(slot) > MOST_NARROW_COLUMNS;
    }

    /** None unless the setting is a table. */
    int columns(Slot slot) {
        Property.Shape shape = slot.property().shape();
        return shape == Property.Shape.ROWS || shape == Property.Shape.TEXTS
                ? new Sheet(form, slot).columns().size()
                : 0;
    }

    private static boolean isMainCode(Property property) {
        return Language.of(property.kind()).isPresent()
                && (property.kind() != Kind.SQL
                        || property.setting().required()
                        || property.label().equals("SQL"));
    }

    Editor of(Slot slot) {
        Editor editor = switch (slot.property().shape()) {
            case FLAG -> flag(slot);
            case CHOICE -> choice(slot);
            case TEXT, NUMBER -> text(slot);
            case ROWS, TEXTS -> new SheetView(form, slot, offers, activity).editor();
            case GROUP -> new ConditionEditor(ConditionModel.root(form, slot), offers).editor();
        };
        editor.input().setId(slot.name());
        return editor;
    }

    private Editor flag(Slot slot) {
        CheckBox box = new CheckBox(slot.property().label());
        box.setMnemonicParsing(false);
        box.setSelected((Boolean) form.get(slot));
        box.selectedProperty().addListener((_, _, selected) -> form.set(slot, selected));
        follow(slot, box::isSelected, () -> box.setSelected((Boolean) form.get(slot)));
        return Editor.inLine(box, box);
    }

    private Editor choice(Slot slot) {
        Optional<String> misread = form.misread(slot);
        // With nothing selected, choosing the default is a choice too.
        ComboBox<Choice> box = choices(
                slot.property().choices(),
                misread.isPresent() ? null : (Choice) form.get(slot),
                choice -> form.set(slot, choice));
        follow(slot, box::getValue, () -> box.setValue((Choice) form.get(slot)));
        misread.ifPresent(text -> box.setPromptText("'" + text + "' is not understood"));
        form.onChange(() ->
                box.pseudoClassStateChanged(States.DANGER, form.misread(slot).isPresent()));
        box.getStyleClass().add("choice");
        return Editor.inLine(box, box);
    }

    private Editor text(Slot slot) {
        Property property = slot.property();
        Optional<Language> language = Language.of(property.kind());
        if (language.isPresent()) {
            return code(slot, language.get());
        }
        if (property.kind() == Kind.LONG_TEXT || form.text(slot).contains("\n")) {
            TextArea area = completed(bound(new TextArea(), slot), property);
            area.setPrefRowCount(4);
            area.setWrapText(true);
            return Editor.inLine(area, area);
        }
        if (offers.picks(property)) {
            Picker picker = new Picker(offers, property);
            return beside(picker, bound(picker.field(), slot), buttons.apply(slot));
        }
        TextField field = bound(property.kind() == Kind.PASSWORD ? new PasswordField() : new TextField(), slot);
        if (property.shape() == Property.Shape.NUMBER) {
            return Editor.inLine(Parts.styled(field, "number"), field);
        }
        completed(field, property);
        List<Node> further = switch (property.kind()) {
            case INPUT_FILE, OUTPUT_FILE, FOLDER ->
                List.of(Browsing.button(slot, property.kind(), offers.folder(), field::setText));
            default -> buttons.apply(slot);
        };
        return further.isEmpty() ? Editor.inLine(field, field) : beside(field, field, further);
    }

    private Editor code(Slot slot, Language language) {
        CodeEditor editor = new CodeEditor(
                language,
                form.text(slot),
                new SettingWords(offers, slot.property().kind()),
                code -> form.set(slot, code));
        followText(slot, editor.area()::getText, editor.area()::replaceText);
        if (isMainCode(slot.property())) {
            editor.getStyleClass().add("main");
        }
        return Editor.filling(editor, editor.area(), buttons.apply(slot));
    }

    private <C extends TextInputControl> C completed(C control, Property property) {
        CompletionList.on(control, new SettingWords(offers, property.kind()));
        return control;
    }

    private <C extends TextInputControl> C bound(C control, Slot slot) {
        // Spoon writes an empty password as a word, which would show as dots.
        boolean noPassword = slot.property().kind() == Kind.PASSWORD
                && Passwords.reveal(form.text(slot)).isEmpty();
        control.setText(noPassword ? "" : form.text(slot));
        control.pseudoClassStateChanged(States.DANGER, form.misread(slot).isPresent());
        control.textProperty()
                .addListener((_, _, text) -> control.pseudoClassStateChanged(States.DANGER, !form.enter(slot, text)));
        if (slot.property().shape() == Property.Shape.TEXT) {
            followText(slot, control::getText, control::setText);
        }
        return control;
    }

    private void followText(Slot slot, Supplier<String> shown, Consumer<String> show) {
        follow(slot, shown, () -> show.accept(form.text(slot)));
    }

    /** Shows a value that a button or a proposal has put into the form. */
    private void follow(Slot slot, Supplier<?> shown, Runnable show) {
        form.valueProperty().subscribe((before, after) -> {
            if (!slot.get(before).equals(slot.get(after)) && !slot.get(after).equals(shown.get())) {
                show.run();
            }
        });
    }

    private static Editor beside(Node view, Node input, List<Node> buttons) {
        HBox row = Parts.styled(new HBox(view), "beside");
        HBox.setHgrow(view, Priority.ALWAYS);
        row.getChildren().addAll(buttons);
        return Editor.inLine(row, input);
    }
}

package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.settings.Form;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The record that a dialog is editing. It changes only when something is entered, so OK alone changes nothing. */
public final class FormModel<R> {
    private final ReadOnlyObjectWrapper<R> value;
    private final Form form;
    private final Map<Slot, String> mistakes = new LinkedHashMap<>();

    public FormModel(R record) {
        this.value = new ReadOnlyObjectWrapper<>(record);
        this.form = Form.of(record.getClass());
    }

    public R value() {
        return value.get();
    }

    public ReadOnlyObjectProperty<R> valueProperty() {
        return value.getReadOnlyProperty();
    }

    public List<Page> pages() {
        return Page.of(form);
    }

    public List<Slot> slots() {
        return Slot.in(form);
    }

    public Slot slot(String name) {
        return slots().stream()
                .filter(slot -> slot.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Object get(Slot slot) {
        return slot.get(value());
    }

    public String text(Slot slot) {
        return Entries.show(slot.property(), get(slot));
    }

    public boolean applies(Slot slot) {
        return slot.appliesTo(value());
    }

    public void set(Slot slot, Object entered) {
        if (!entered.equals(get(slot))) {
            value.set(GridData.following(value(), slot.with(value(), entered)));
        }
    }

    /** Takes typed text, and says whether it was a value. If not, the dialog cannot be accepted until it is. */
    public boolean enter(Slot slot, String text) {
        return attempt(slot, () -> set(slot, Entries.read(slot.property(), text)));
    }

    /** Makes an entry that may be refused, and remembers why if it is. */
    public boolean attempt(Slot slot, Runnable entry) {
        try {
            entry.run();
            mistakes.remove(slot);
            return true;
        } catch (LadleException e) {
            mistakes.put(slot, LadleException.describe(e));
            return false;
        }
    }

    public void dropMistake(Slot slot) {
        mistakes.remove(slot);
    }

    public Optional<String> mistake() {
        return mistakes.entrySet().stream()
                .filter(mistake -> applies(mistake.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** The record, unless something typed is no value. */
    public R accepted() {
        Optional<String> mistake = mistake();
        if (mistake.isPresent()) {
            throw new LadleException(mistake.get());
        }
        return value();
    }
}

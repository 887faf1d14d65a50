package dev.ladle.designer.form.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.Reading;
import dev.ladle.engine.settings.Repairs;
import dev.ladle.engine.settings.RowMatching;
import dev.ladle.engine.settings.TypedPasswords;
import dev.ladle.engine.xml.Element;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;

/** The record that a dialog is editing. It changes only when something is entered, so OK alone changes nothing. */
public final class FormModel<R> {
    private final ReadOnlyObjectWrapper<R> value;
    private final Form form;
    private final TypedPasswords passwords;
    private final Map<Slot, String> mistakes = new LinkedHashMap<>();
    private final R original;
    private final List<Reading.Misread> misread;
    private final ObjectProperty<Repairs> repairs = new SimpleObjectProperty<>(Repairs.NONE);

    public FormModel(R record) {
        this(record, List.of());
    }

    private FormModel(R record, List<Reading.Misread> misread) {
        this.original = record;
        this.misread = misread;
        this.value = new ReadOnlyObjectWrapper<>(record);
        this.form = Form.of(record.getClass());
        this.passwords = new TypedPasswords(record);
    }

    /** Also knows which of the element's texts were not understood, so that choosing a value can repair them. */
    public static <R> FormModel<R> read(Class<? extends R> type, Element element) {
        Reading reading = new Reading(Form.of(type), element);
        return new FormModel<R>(type.cast(reading.value()), reading.allMisread());
    }

    /** Runs now, and whenever OK would write something else. */
    public void onChange(Runnable action) {
        value.subscribe(_ -> action.run());
        repairs.subscribe(action);
    }

    public Repairs repairs() {
        return repairs.get();
    }

    /** The file's text for a setting, while that is not understood and no value has been chosen. */
    public Optional<String> misread(Slot slot) {
        return unrepaired(found -> found.place().equals(slot.place())).map(Reading.Misread::text);
    }

    /** As {@link #misread(Slot)}, for a cell of a table whose rows may have been moved since. */
    Optional<Reading.Misread> misread(Slot table, int row, Property column) {
        if (unrepaired(found -> found.property() == column).isEmpty()) {
            return Optional.empty();
        }
        int origin = RowMatching.origins((List<?>) table.get(original), (List<?>) get(table))[row];
        List<String> start = Stream.concat(table.place().stream(), Stream.of(Integer.toString(origin)))
                .toList();
        return unrepaired(found -> found.property() == column && Collections.indexOfSubList(found.place(), start) == 0);
    }

    void repair(Reading.Misread found) {
        repairs.set(repairs().with(found.place()));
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
        return misread(slot).orElseGet(() -> Entries.show(slot.property(), get(slot)));
    }

    public boolean applies(Slot slot) {
        return slot.appliesTo(value());
    }

    public void set(Slot slot, Object entered) {
        unrepaired(found -> found.place().equals(slot.place())).ifPresent(this::repair);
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

    /** The record, unless something typed is no value. A password that was typed has become a variable. */
    public R accepted() {
        Optional<String> mistake = mistake();
        if (mistake.isPresent()) {
            throw new LadleException(mistake.get());
        }
        return passwords.hiddenIn(value());
    }

    private Optional<Reading.Misread> unrepaired(Predicate<Reading.Misread> test) {
        return misread.stream()
                .filter(test)
                .filter(found -> !repairs().places().contains(found.place()))
                .findFirst();
    }
}

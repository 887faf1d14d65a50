package dev.ladle.designer.form.model;

import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A column of a {@link Sheet}.
 *
 * @param property what its cells hold, which chooses their editor
 * @param change gives a row with the typed text in this column
 */
public record Column(
        String id,
        String title,
        Property property,
        Function<Object, String> text,
        BiFunction<Object, String, Object> change) {

    /** The columns of a list of records, or the one column of a list of texts. */
    static List<Column> of(Property list) {
        if (list.shape() == Property.Shape.TEXTS) {
            String title = switch (list.kind()) {
                case INFO_STEP, TARGET_STEP, OTHER_STEP -> "Step";
                case INFO_FIELDS -> "Fields";
                default -> Sheet.namesFields(list.kind()) ? "Field" : "Value";
            };
            return List.of(new Column("value", title, list, Object::toString, (_, text) -> text));
        }
        List<Slot> slots = Slot.in(list.form());
        return slots.stream()
                .filter(slot -> InlineList.fits(slot.property())
                        || !(slot.property().absent() instanceof List
                                || slot.property().absent() instanceof Record))
                .sorted(Comparator.comparing(slot ->
                        slots.indexOf(slot) > 1 && !slot.property().setting().leads()))
                .map(Column::of)
                .toList();
    }

    private static Column of(Slot slot) {
        Property property = slot.property();
        if (InlineList.fits(property)) {
            return new Column(
                    slot.name(),
                    property.label(),
                    property,
                    row -> InlineList.show(property, (List<?>) slot.get(row)),
                    (row, text) -> slot.with(row, InlineList.read(property, text)));
        }
        return new Column(
                slot.name(),
                property.label(),
                property,
                row -> Entries.show(property, slot.get(row)),
                (row, text) -> slot.with(row, Entries.read(property, text)));
    }

    public boolean isPassword() {
        return property.kind() == Kind.PASSWORD;
    }

    public boolean isFlag() {
        return property.shape() == Property.Shape.FLAG;
    }
}

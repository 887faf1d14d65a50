package dev.ladle.designer.form.model;

import dev.ladle.engine.condition.Condition;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A setting that a dialog shows, with the way to it through nested records. */
public record Slot(List<Property> path) {

    /** The shown settings of a form, with those of nested records in their place. */
    public static List<Slot> in(Form form) {
        List<Slot> slots = new ArrayList<>();
        collect(form, List.of(), slots);
        return slots;
    }

    public Property property() {
        return path.getLast();
    }

    /** The component's name, which is also its control's id. */
    public String name() {
        return property().name();
    }

    /** As {@link dev.ladle.engine.settings.Reading.Misread#place()}. */
    List<String> place() {
        return path.stream().map(Property::name).toList();
    }

    public Object get(Object record) {
        Object value = record;
        for (Property property : path) {
            value = property.get(value);
        }
        return value;
    }

    public <R> R with(R record, Object value) {
        Property first = path.getFirst();
        Object inner = path.size() == 1 ? value : rest().with(first.get(record), value);
        return Form.of(record.getClass()).with(record, first, inner);
    }

    public boolean appliesTo(Object record) {
        Property first = path.getFirst();
        return Form.of(record.getClass()).applies(first, record)
                && (path.size() == 1 || rest().appliesTo(first.get(record)));
    }

    /** The innermost tab that is named on the way to it. */
    String tab() {
        return path.reversed().stream()
                .map(Property::tab)
                .filter(tab -> !tab.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** The innermost section within its tab. A nested record with none is a section itself. */
    String section() {
        for (Property property : path.reversed()) {
            if (!property.section().isEmpty()) {
                return property.section();
            }
            if (property != property()
                    && !property.setting().unheaded()
                    && !property.label().equals(tab())) {
                return property.label();
            }
            if (!property.tab().isEmpty()) {
                break;
            }
        }
        return "";
    }

    private Slot rest() {
        return new Slot(path.subList(1, path.size()));
    }

    private static void collect(Form form, List<Property> parents, List<Slot> slots) {
        for (Property property : form.properties()) {
            if (property.label().isEmpty()) {
                continue;
            }
            List<Property> path =
                    Stream.concat(parents.stream(), Stream.of(property)).toList();
            if (property.shape() == Property.Shape.GROUP && property.type() != Condition.class) {
                collect(property.form(), path, slots);
            } else {
                slots.add(new Slot(path));
            }
        }
    }
}

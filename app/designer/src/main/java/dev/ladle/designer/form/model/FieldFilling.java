package dev.ladle.designer.form.model;

import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.DiscoveringPaths.Found;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What Get Fields does to a table. */
final class FieldFilling {
    private FieldFilling() {}

    /** The column that says which field a row is about: the first that names one. */
    static Optional<Column> nameColumn(Sheet sheet) {
        return sheet.columns().stream()
                .filter(column -> column.property().kind() == Kind.NEW_FIELD
                        || Sheet.namesFields(column.property().kind()))
                .findFirst();
    }

    /** Adds a row for each field that has none. */
    static int addMissing(Sheet sheet, Schema fields) {
        Map<String, Object> listed = rowsByName(sheet);
        List<Object> added = fields.fields().stream()
                .filter(field -> !listed.containsKey(field.name()))
                .map(field -> rowFor(sheet, field, ""))
                .toList();
        sheet.replace(Stream.concat(sheet.rows().stream(), added.stream()).toList());
        return added.size();
    }

    /** Lists exactly these fields, in their order. A row that is already there for one stays as it is. */
    static void replaceAll(Sheet sheet, List<Found> fields) {
        Map<String, Object> listed = rowsByName(sheet);
        sheet.replace(fields.stream()
                .map(found -> listed.getOrDefault(found.field().name(), rowFor(sheet, found.field(), found.path())))
                .toList());
    }

    private static Map<String, Object> rowsByName(Sheet sheet) {
        Column name = nameColumn(sheet).orElseThrow();
        Map<String, Object> rows = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        sheet.rows().forEach(row -> rows.putIfAbsent(name.text().apply(row), row));
        return rows;
    }

    private static Object rowFor(Sheet sheet, Field field, String path) {
        Column name = nameColumn(sheet).orElseThrow();
        Object row = name.change().apply(sheet.newRow(), field.name());
        for (Column column : sheet.columns()) {
            Kind kind = column.property().kind();
            // A key of a lookup or a join usually has the same name on the other side.
            boolean counterpart =
                    Sheet.namesFields(kind) && kind != name.property().kind() && kind != Kind.ANY_FIELD;
            String text = counterpart ? field.name() : describing(column.property(), field, path);
            row = text.isEmpty() ? row : column.change().apply(row, text);
        }
        return row;
    }

    private static String describing(Property property, Field field, String path) {
        if (property.type() == ValueType.class) {
            return field.type().code();
        }
        if (property.type() == Trim.class) {
            return field.format().trim().code();
        }
        return switch (property.kind()) {
            case COLUMN -> field.name();
            case PATH -> path;
            case MASK -> field.format().mask();
            case LENGTH -> field.length() < 0 ? "" : Integer.toString(field.length());
            case PRECISION -> field.precision() < 0 ? "" : Integer.toString(field.precision());
            case DECIMAL_SYMBOL -> field.format().decimal();
            case GROUPING_SYMBOL -> field.format().grouping();
            case CURRENCY_SYMBOL -> field.format().currency();
            default -> "";
        };
    }
}

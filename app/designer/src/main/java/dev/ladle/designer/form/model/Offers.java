package dev.ladle.designer.form.model;

import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a dialog can offer for its settings. By default, only what needs no transformation. */
public interface Offers {
    Offers GENERAL = new Offers() {};

    /** The general offers, and these variables. */
    static Offers of(Variables known) {
        return new Offers() {
            @Override
            public Variables variables() {
                return known;
            }
        };
    }

    default Variables variables() {
        return Variables.NONE;
    }

    /** The fields that come in, as far as they are known. */
    default Schema fields(Kind kind) {
        return Schema.EMPTY;
    }

    /** Asks the files and databases upstream for fields that are not known yet, and calls back if there were any. */
    default void findFields(Kind kind, Runnable then) {}

    /** The values to pick from, as far as they are known without asking a disk or a database. */
    default List<String> values(Property property) {
        if (property.shape() == Property.Shape.CHOICE) {
            return property.choices().stream().map(Choice::label).toList();
        }
        if (property.setting().suggestions().length > 0) {
            return List.of(property.setting().suggestions());
        }
        return switch (property.kind()) {
            case ENCODING ->
                Stream.concat(
                                Stream.of("UTF-8", "ISO-8859-1", "windows-1252", "UTF-16"),
                                Charset.availableCharsets().keySet().stream())
                        .distinct()
                        .toList();
            case MASK ->
                List.of(
                        "yyyy-MM-dd",
                        "yyyy-MM-dd HH:mm:ss",
                        "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
                        "yyyy/MM/dd HH:mm:ss.SSS",
                        "yyyyMMdd",
                        "dd/MM/yyyy",
                        "MM/dd/yyyy",
                        "dd.MM.yyyy",
                        "#",
                        "0.00",
                        "#.##",
                        "#,##0.00",
                        "#.#%");
            case DECIMAL_SYMBOL -> List.of(".", ",");
            case GROUPING_SYMBOL -> List.of(",", ".", "'");
            default -> List.of();
        };
    }

    /** Whether the setting gets a list to pick from, even if that is empty for now. */
    default boolean picks(Property property) {
        return !values(property).isEmpty();
    }

    /** The user edits a row of a table, on which the values for its cells may depend. Empty for a new row. */
    default void enterRow(Optional<Object> row, int index) {}

    /** The user has opened the list: finds out what {@link #values} does not know yet, and then calls back. */
    default void fetch(Property property, Runnable then) {
        then.run();
    }

    /** The type of a field of the main input. */
    default Optional<ValueType> typeOf(String field) {
        Schema input = fields(Kind.FIELD);
        return input.indexOf(field) < 0
                ? Optional.empty()
                : Optional.of(input.field(field).type());
    }

    /** What Get Fields does for a table, if it has the button. */
    default Optional<Runnable> getFields(Sheet sheet) {
        return Optional.empty();
    }

    /** The folder that file names are best given from. */
    default Optional<Path> folder() {
        return Optional.empty();
    }
}

package dev.ladle.steps.files;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields in which Get file names and Get subfolder names describe what they find. */
public enum Listing {
    PATH(ValueType.STRING),
    NAME(ValueType.STRING),
    FOLDER(ValueType.STRING),
    TYPE(ValueType.STRING),
    EXISTS(ValueType.BOOLEAN),
    HIDDEN(ValueType.BOOLEAN),
    READABLE(ValueType.BOOLEAN),
    WRITABLE(ValueType.BOOLEAN),
    MODIFIED(ValueType.DATE),
    SIZE(ValueType.INTEGER),
    EXTENSION(ValueType.STRING),
    URI(ValueType.STRING),
    ROOT_URI(ValueType.STRING),
    CHILDREN(ValueType.INTEGER);

    private final ValueType type;

    Listing(ValueType type) {
        this.type = type;
    }

    /** One of these under the name that a step gives it. */
    public record Named(String name, Listing fact) {}

    public Named as(String name) {
        return new Named(name, this);
    }

    public static Schema output(Schema input, List<Named> facts, RowNumber rowNumber, Variables variables) {
        Conversions conversions = Conversions.of(variables);
        return input.plus(facts.stream()
                        .map(named -> {
                            Field field = conversions.newField(named.name, named.fact.type);
                            return named.fact.compareTo(TYPE) <= 0 ? field.withSize(500, -1) : field;
                        })
                        .toList())
                .plus(rowNumber.fields(variables));
    }

    /** Adds a row that has the fields of {@link #output}. */
    public static void add(Location found, Batch incoming, List<Named> facts, RowNumber rowNumber, BoxedRows rows)
            throws IOException {
        List<@Nullable Object> values = new ArrayList<>();
        for (Named named : facts) {
            values.add(named.fact.of(found));
        }
        values.addAll(rowNumber.values(rows.nextNumber()));
        rows.add(incoming, values);
    }

    private @Nullable Object of(Location file) throws IOException {
        return switch (this) {
            case PATH -> file.toString();
            case NAME -> file.name();
            case FOLDER -> FileFacts.Fact.FOLDER.of(file);
            case TYPE -> file.isFolder() ? "folder" : "file";
            case EXISTS -> file.exists();
            case HIDDEN -> FileFacts.Fact.HIDDEN.of(file);
            case READABLE -> file.path().map(Files::isReadable).orElse(true);
            case WRITABLE -> file.path().map(Files::isWritable).orElse(false);
            case MODIFIED -> file.modified();
            case SIZE -> file.isFolder() ? null : file.size();
            case EXTENSION -> FileFacts.Fact.EXTENSION.of(file);
            case URI -> file.url();
            case ROOT_URI -> FileFacts.Fact.ROOT_URI.of(file);
            case CHILDREN -> (long) file.children().size();
        };
    }
}

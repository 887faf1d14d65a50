package dev.ladle.steps.files;

import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.ConstantColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields that an input step adds to say which file a row came from. Nest it with an empty tag. */
public record FileFacts(
        @Setting(tag = "shortFileFieldName", label = "Short file name field", kind = Kind.NEW_FIELD)
        String shortName,

        @Setting(tag = "extensionFieldName", label = "Extension field", kind = Kind.NEW_FIELD)
        String extension,

        @Setting(tag = "pathFieldName", label = "Folder field", kind = Kind.NEW_FIELD)
        String folder,

        @Setting(tag = "sizeFieldName", label = "Size field", kind = Kind.NEW_FIELD)
        String size,

        @Setting(tag = "hiddenFieldName", label = "Hidden flag field", kind = Kind.NEW_FIELD)
        String hidden,

        @Setting(tag = "lastModificationTimeFieldName", label = "Last modified field", kind = Kind.NEW_FIELD)
        String modified,

        @Setting(tag = "uriNameFieldName", label = "URI field", kind = Kind.NEW_FIELD)
        String uri,

        @Setting(tag = "rootUriNameFieldName", label = "Root URI field", kind = Kind.NEW_FIELD)
        String rootUri) {

    public static final FileFacts NONE = new FileFacts("", "", "", "", "", "", "", "");

    /** One thing that can be said of a file, in the order of Kettle's fields. */
    public enum Fact {
        SHORT_NAME(ValueType.STRING),
        EXTENSION(ValueType.STRING),
        FOLDER(ValueType.STRING),
        SIZE(ValueType.INTEGER),
        HIDDEN(ValueType.BOOLEAN),
        MODIFIED(ValueType.DATE),
        URI(ValueType.STRING),
        ROOT_URI(ValueType.STRING);

        private final ValueType type;

        Fact(ValueType type) {
            this.type = type;
        }

        public ValueType type() {
            return type;
        }

        /** A boxed value of the field's type. */
        public Object of(Location file) throws IOException {
            String name = file.name();
            String url = file.url();
            return switch (this) {
                case SHORT_NAME -> name;
                case EXTENSION -> name.lastIndexOf('.') > 0 ? name.substring(name.lastIndexOf('.') + 1) : "";
                case FOLDER ->
                    file.path().map(Path::getParent).map(Path::toString).orElse(url.substring(0, url.lastIndexOf('/')));
                case SIZE -> file.size();
                case HIDDEN -> file.path().map(path -> path.toFile().isHidden()).orElse(false);
                case MODIFIED -> file.modified();
                case URI -> url;
                case ROOT_URI ->
                    file.path().isPresent()
                            ? "file:///"
                            : file instanceof StoredFile stored
                                    ? stored.root().url()
                                    : url.substring(0, url.lastIndexOf("!/") + 2);
            };
        }
    }

    /** The fields that are asked for. */
    public List<Field> fields(Variables variables) {
        List<Field> fields = new ArrayList<>();
        for (Fact fact : wanted()) {
            Field field = Conversions.of(variables).newField(variables.expand(nameOf(fact)), fact.type);
            fields.add(
                    switch (fact.type) {
                        case STRING -> field.withSize(100, -1);
                        case INTEGER -> field.withSize(9, 0);
                        default -> field;
                    });
        }
        return fields;
    }

    /** The values of {@link #fields} for a file; nulls for rows that come from no file. */
    public List<ConstantColumn> values(@Nullable Location file) throws IOException {
        List<ConstantColumn> values = new ArrayList<>();
        for (Fact fact : wanted()) {
            values.add(new ConstantColumn(fact.type, file == null ? null : fact.of(file)));
        }
        return values;
    }

    /** The boxed values of {@link #fields}, in their order. */
    public Map<Fact, Object> of(Location file) throws IOException {
        Map<Fact, Object> values = new EnumMap<>(Fact.class);
        for (Fact fact : wanted()) {
            values.put(fact, fact.of(file));
        }
        return values;
    }

    private List<Fact> wanted() {
        return List.of(Fact.values()).stream()
                .filter(fact -> !nameOf(fact).isEmpty())
                .toList();
    }

    private String nameOf(Fact fact) {
        return switch (fact) {
            case SHORT_NAME -> shortName;
            case EXTENSION -> extension;
            case FOLDER -> folder;
            case SIZE -> size;
            case HIDDEN -> hidden;
            case MODIFIED -> modified;
            case URI -> uri;
            case ROOT_URI -> rootUri;
        };
    }
}

package dev.ladle.engine.value;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The fields of a stream, in order. Names are looked up ignoring case. */
public record Schema(List<Field> fields) implements Serializable {
    public static final Schema EMPTY = new Schema(List.of());

    public Schema {
        fields = List.copyOf(fields);
    }

    public static Schema of(Field... fields) {
        return new Schema(List.of(fields));
    }

    public int size() {
        return fields.size();
    }

    public Field field(int index) {
        return fields.get(index);
    }

    public Field field(String name) {
        return field(require(name));
    }

    public List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    /** The position of the first field of that name, or -1. */
    public int indexOf(String name) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).name().equalsIgnoreCase(name)) {
                return i;
            }
        }
        return -1;
    }

    /** The position of a field that has to be there; the error suggests the nearest name. */
    public int require(String name) {
        int index = indexOf(name);
        if (index < 0) {
            throw new LadleException("There is no field '" + name + "' in the input." + Spelling.hint(name, names()));
        }
        return index;
    }

    public int[] require(List<String> names) {
        return names.stream().mapToInt(this::require).toArray();
    }

    public boolean hasTypesOf(Schema other) {
        return size() == other.size()
                && IntStream.range(0, size())
                        .allMatch(i -> field(i).type() == other.field(i).type());
    }

    /** These fields, if rows with the other ones can merge with theirs. The steps that they come from name them in the error. */
    public Schema requireSameTypes(String step, Schema other, String otherStep) {
        if (!hasTypesOf(other)) {
            throw new LadleException("The rows from '" + otherStep + "' have the fields " + other.withTypes()
                    + ", but those from '" + step + "' have " + withTypes()
                    + ". Streams that merge need the same types in the same order.");
        }
        return this;
    }

    private List<String> withTypes() {
        return fields.stream()
                .map(field -> field.name() + " " + field.type().code())
                .toList();
    }

    public Schema plus(Field field) {
        return plus(List.of(field));
    }

    /** Appends fields. As in Kettle, a name that is taken becomes {@code name_1}, {@code name_2} and so on. */
    public Schema plus(List<Field> added) {
        List<Field> all = new ArrayList<>(fields);
        var taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(names());
        for (Field field : added) {
            String name = field.name();
            for (int suffix = 1; !taken.add(name); suffix++) {
                name = field.name() + "_" + suffix;
            }
            all.add(field.named(name));
        }
        return new Schema(all);
    }

    public Schema with(int index, Field field) {
        List<Field> all = new ArrayList<>(fields);
        all.set(index, field);
        return new Schema(all);
    }

    /** Renames a field. If another has that name, this one gets a suffix, as in {@link #plus(List)}. */
    public Schema renamed(int index, String name) {
        List<Field> others = new ArrayList<>(fields);
        Field field = others.remove(index);
        return with(index, new Schema(others).plus(field.named(name)).fields().getLast());
    }

    public Schema select(int[] indexes) {
        List<Field> selected = new ArrayList<>();
        for (int index : indexes) {
            selected.add(fields.get(index));
        }
        return new Schema(selected);
    }
}

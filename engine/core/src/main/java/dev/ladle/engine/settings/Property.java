package dev.ladle.engine.settings;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.Choice;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One {@link Setting} of a {@link Form}. */
public final class Property {

    /** What a property holds. */
    public enum Shape {
        TEXT,
        FLAG,
        /** An int or a long. */
        NUMBER,
        /** An enum that implements {@link Choice}. */
        CHOICE,
        /** A record of further settings. */
        GROUP,
        /** A list of such records. */
        ROWS,
        /** A list of Strings. */
        TEXTS
    }

    private final String name;
    private final Setting setting;
    private final Method accessor;
    private final Class<?> type;
    private final Shape shape;
    private final String tab;
    private final String section;

    Property(RecordComponent component, Setting setting, String tab, String section) {
        this.name = component.getName();
        this.setting = setting;
        this.accessor = component.getAccessor();
        this.tab = tab;
        this.section = section;
        boolean list = component.getType() == List.class;
        this.type = list
                ? (Class<?>) ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0]
                : component.getType();
        this.shape = shapeOf(type, list)
                .orElseThrow(() -> new IllegalArgumentException(
                        component.getDeclaringRecord().getName() + "." + name
                                + " has a type that no setting can have"));
        accessor.setAccessible(true);
    }

    /** The name of the record component. */
    public String name() {
        return name;
    }

    public Setting setting() {
        return setting;
    }

    public String tag() {
        return setting.tag();
    }

    public String label() {
        return setting.label();
    }

    /** How messages name it, also if dialogs do not show it. */
    public String title() {
        return label().isEmpty() ? tag() : label();
    }

    public String help() {
        return setting.help();
    }

    public Kind kind() {
        return setting.kind();
    }

    public Shape shape() {
        return shape;
    }

    /** The class of the value or, for a list, of its items. */
    public Class<?> type() {
        return type;
    }

    /** The tab that it is on, whether it or an earlier property started that; empty before the first. */
    public String tab() {
        return tab;
    }

    /** As {@link #tab()}; a new tab ends the section. */
    public String section() {
        return section;
    }

    /** The form of a {@link Shape#GROUP}, or of each of the {@link Shape#ROWS}. */
    public Form form() {
        return Form.of(type);
    }

    public List<Choice> choices() {
        List<Choice> choices = new ArrayList<>();
        for (Object constant : type.getEnumConstants()) {
            choices.add((Choice) constant);
        }
        return choices;
    }

    public Object get(Object record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot read " + accessor, e);
        }
    }

    /** The value where a file has no such tag. */
    public Object absent() {
        return switch (shape) {
            case GROUP -> form().absent();
            case ROWS, TEXTS -> List.of();
            default -> declared(setting.absent());
        };
    }

    /** The value in a new step or row. */
    public Object initial() {
        return switch (shape) {
            case GROUP -> form().initial();
            case ROWS, TEXTS -> List.of();
            default -> setting.initial().isEmpty() ? absent() : declared(setting.initial());
        };
    }

    /** The single value that a file's text means; empty if it means none. */
    public Optional<Object> parse(String text) {
        return switch (shape) {
            case FLAG -> Optional.of(isTrue(text.strip()));
            case NUMBER -> number(text.strip());
            case CHOICE -> choice(text.strip());
            default -> Optional.of(text);
        };
    }

    /** How a file spells a single value. */
    public String spell(Object value) {
        return switch (value) {
            case Boolean flag -> word(flag);
            case Choice choice -> choice.code();
            default -> value.toString();
        };
    }

    @Override
    public String toString() {
        return name;
    }

    private Object declared(String text) {
        return parse(text)
                .orElseThrow(() -> new IllegalArgumentException("'" + text + "' is no value for " + accessor));
    }

    private boolean isTrue(String text) {
        return text.equalsIgnoreCase("Y")
                || text.equalsIgnoreCase("yes")
                || text.equalsIgnoreCase("true")
                || text.equalsIgnoreCase(word(true));
    }

    private String word(boolean flag) {
        String spelling = setting.spelling();
        int slash = spelling.indexOf('/');
        return flag ? spelling.substring(0, slash) : spelling.substring(slash + 1);
    }

    private Optional<Object> number(String text) {
        String digits = text.isEmpty() ? "0" : text;
        try {
            return type == int.class ? Optional.of(Integer.valueOf(digits)) : Optional.of(Long.valueOf(digits));
        } catch (NumberFormatException _) {
            return Optional.empty();
        }
    }

    private Optional<Object> choice(String text) {
        List<Choice> choices = choices();
        for (Choice choice : choices) {
            if (choice.code().equalsIgnoreCase(text)) {
                return Optional.of(choice);
            }
        }
        for (Choice choice : choices) {
            for (String alias : choice.aliases()) {
                if (alias.equalsIgnoreCase(text)) {
                    return Optional.of(choice);
                }
            }
        }
        return text.isEmpty() ? Optional.of(choices.getFirst()) : Optional.empty();
    }

    private static Optional<Shape> shapeOf(Class<?> type, boolean list) {
        if (type == String.class) {
            return Optional.of(list ? Shape.TEXTS : Shape.TEXT);
        }
        if (type.isRecord()) {
            return Optional.of(list ? Shape.ROWS : Shape.GROUP);
        }
        if (type == boolean.class) {
            return Optional.of(Shape.FLAG);
        }
        if (type == int.class || type == long.class) {
            return Optional.of(Shape.NUMBER);
        }
        return !list && type.isEnum() && Choice.class.isAssignableFrom(type)
                ? Optional.of(Shape.CHOICE)
                : Optional.empty();
    }
}

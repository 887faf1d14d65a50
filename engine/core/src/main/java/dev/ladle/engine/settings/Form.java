package dev.ladle.engine.settings;

import dev.ladle.engine.step.Setting;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What reflection says of a record of {@link Setting}s. Binding, dialogs, checks, renames and help all work from it. */
public final class Form {
    private static final ClassValue<Form> FORMS = new ClassValue<>() {
        @Override
        protected Form computeValue(Class<?> type) {
            return new Form(type);
        }
    };

    private final Class<?> type;
    private final List<Property> properties;
    private final Constructor<?> constructor;

    private Form(Class<?> type) {
        this.type = type;
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] parameters = new Class<?>[components.length];
        List<Property> found = new ArrayList<>();
        String tab = "";
        String section = "";
        for (RecordComponent component : components) {
            Setting setting = component.getAnnotation(Setting.class);
            if (setting == null) {
                throw new IllegalArgumentException(type.getName() + "." + component.getName() + " is no @Setting");
            }
            section = setting.tab().isEmpty() && setting.section().isEmpty() ? section : setting.section();
            tab = setting.tab().isEmpty() ? tab : setting.tab();
            parameters[found.size()] = component.getType();
            found.add(new Property(component, setting, tab, section));
        }
        this.properties = List.copyOf(found);
        try {
            this.constructor = type.getDeclaredConstructor(parameters);
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(type.getName() + " has no canonical constructor", e);
        }
        constructor.setAccessible(true);
    }

    public static Form of(Class<?> recordType) {
        return FORMS.get(recordType);
    }

    public Class<?> type() {
        return type;
    }

    /** In the order of their declaration. */
    public List<Property> properties() {
        return properties;
    }

    public Property property(String name) {
        for (Property property : properties) {
            if (property.name().equals(name)) {
                return property;
            }
        }
        throw new IllegalArgumentException(type.getName() + " has no setting " + name);
    }

    /** The record of a new step or row. */
    public Object initial() {
        return create(Property::initial);
    }

    /** As {@link #initial()}, but for some values, which are given by the names of their components. */
    public <R> R initialWith(Map<String, Object> values, Class<R> as) {
        values.keySet().forEach(this::property);
        return as.cast(create(property -> values.getOrDefault(property.name(), property.initial())));
    }

    /** The record that an element with no tags holds. */
    public Object absent() {
        return create(Property::absent);
    }

    public Object create(Function<Property, Object> values) {
        Object[] arguments = new Object[properties.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = values.apply(properties.get(i));
        }
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot create " + type.getName(), e);
        }
    }

    /** A copy of the record with one value changed. */
    @SuppressWarnings("unchecked")
    public <R> R with(R record, Property property, Object value) {
        return (R) create(each -> each == property ? value : each.get(record));
    }

    /** Whether {@link Setting#appliesIf()} holds. A setting that depends on one that does not apply does not either. */
    public boolean applies(Property property, Object record) {
        if (property.setting().appliesIf().isEmpty()) {
            return true;
        }
        Rule rule = ruleOf(property);
        Property other = rule.other();
        Property sibling = rule.sibling();
        Object value = sibling == other ? other.get(record) : other.get(sibling.get(record));
        boolean holds = rule.constants().isEmpty() ? isSet(value) : isAmong(value, rule.constants());
        if (rule.negated()) {
            return !holds;
        }
        return holds
                && (sibling == property || applies(sibling, record))
                && (sibling == other || sibling.form().applies(other, sibling.get(record)));
    }

    /**
     * A {@link Setting#appliesIf()}. Without constants it asks whether the other setting is set.
     *
     * @param sibling the other setting, or the nested record that holds it
     */
    record Rule(boolean negated, Property sibling, Property other, List<String> constants) {}

    Rule ruleOf(Property property) {
        String rule = property.setting().appliesIf();
        boolean negated = rule.startsWith("!");
        int equals = rule.indexOf('=');
        String name = rule.substring(negated ? 1 : 0, equals < 0 ? rule.length() : equals);
        int dot = name.indexOf('.');
        Property sibling = property(dot < 0 ? name : name.substring(0, dot));
        return new Rule(
                negated,
                sibling,
                dot < 0 ? sibling : sibling.form().property(name.substring(dot + 1)),
                equals < 0 ? List.of() : List.of(rule.substring(equals + 1).split("\\|", -1)));
    }

    private static boolean isSet(Object value) {
        if (value instanceof Number number) {
            return number.longValue() != 0;
        }
        return value instanceof List<?> list
                ? !list.isEmpty()
                : !value.equals(false) && !value.toString().isEmpty();
    }

    private static boolean isAmong(Object value, List<String> constants) {
        String name = value instanceof Enum<?> constant ? constant.name() : value.toString();
        return constants.contains(name);
    }
}

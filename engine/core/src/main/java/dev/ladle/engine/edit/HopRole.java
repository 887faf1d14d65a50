package dev.ladle.engine.edit;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a hop is for.
 *
 * @param setting for a target or info hop, the names of the components that lead to the setting that names the other step
 */
public record HopRole(Type type, String label, List<String> setting) {
    public static final HopRole MAIN = new HopRole(Type.MAIN, "Main output of step", List.of());
    public static final HopRole ERROR = new HopRole(Type.ERROR, "Error handling of step", List.of());

    public enum Type {
        MAIN,
        /** A setting of the first step names the second. */
        TARGET,
        /** A setting of the second step names the first. */
        INFO,
        ERROR
    }

    /** The roles that a hop between two steps can be given, in the order of a menu. */
    public static List<HopRole> offered(Transformation transformation, String from, String to) {
        List<HopRole> roles = new ArrayList<>();
        formOf(transformation, from).ifPresent(form -> collect(form, Type.TARGET, List.of(), roles));
        formOf(transformation, to).ifPresent(form -> collect(form, Type.INFO, List.of(), roles));
        roles.addAll(List.of(MAIN, ERROR));
        return roles;
    }

    /** The settings with the step's name in this role's setting or, if that is a table, in a new row of it. */
    <R> R assign(R settings, String stepName) {
        return assign(settings, setting, stepName);
    }

    private static <R> R assign(R record, List<String> path, String stepName) {
        Form form = Form.of(record.getClass());
        Property property = form.property(path.getFirst());
        List<String> rest = path.subList(1, path.size());
        Object old = property.get(record);
        Object value = switch (property.shape()) {
            case GROUP -> assign(old, rest, stepName);
            case ROWS -> plus(old, assign(property.form().initial(), rest, stepName));
            case TEXTS -> plus(old, stepName);
            default -> stepName;
        };
        return form.with(record, property, value);
    }

    private static List<Object> plus(Object list, Object item) {
        return Stream.concat(((List<?>) list).stream(), Stream.of(item)).toList();
    }

    private static Optional<Form> formOf(Transformation transformation, String stepName) {
        return StepTypes.installed()
                .find(transformation.requireStep(stepName).type())
                .map(StepType::form);
    }

    private static void collect(Form form, Type type, List<String> parents, List<HopRole> roles) {
        for (Property property : form.properties()) {
            List<String> path =
                    Stream.concat(parents.stream(), Stream.of(property.name())).toList();
            if (property.kind() == (type == Type.INFO ? Kind.INFO_STEP : Kind.TARGET_STEP)) {
                roles.add(new HopRole(type, property.title(), path));
            } else if (property.type().isRecord() && property.type() != form.type()) {
                collect(property.form(), type, path, roles);
            }
        }
    }
}

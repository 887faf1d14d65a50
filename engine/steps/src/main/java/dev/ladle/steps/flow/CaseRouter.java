package dev.ladle.steps.flow;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.RowTest;
import dev.ladle.engine.function.Selection;
import dev.ladle.engine.function.TextTests;
import dev.ladle.engine.function.ValueList;
import dev.ladle.engine.step.Emitter;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Deals the rows of a {@link SwitchCase} to its targets. */
final class CaseRouter implements Operator.Kernel {
    private final Expression key;
    private final RowTest isNull;
    private final ValueList values;

    /** With "contains", a test for each of the values. */
    private final List<RowTest> containsValue = new ArrayList<>();

    /** A row's route is the position of its value in the list, or one of these two. */
    private final int nullRoute;

    private final int defaultRoute;

    /** For each target step, the routes that lead to it. */
    private final Map<String, boolean[]> routesByTarget = new LinkedHashMap<>();

    CaseRouter(SwitchCase settings, Schema input, Functions functions) {
        Expression field = Expression.column(input, settings.field());
        ValueType type = settings.contains() || settings.type() == ValueType.NONE ? ValueType.STRING : settings.type();
        key = functions.casts().to(type, field);
        isNull = functions.nulls().isNull(key);
        Field spelling = Field.of(settings.field(), type)
                .withFormat(
                        Format.NONE.withMask(settings.mask()).withSymbols(settings.decimal(), settings.grouping(), ""));
        List<@Nullable Object> parsed = new ArrayList<>();
        for (SwitchCase.Case each : settings.cases()) {
            if (each.target().isEmpty()) {
                throw new LadleException("The case '" + each.value() + "' has no target step.");
            }
            parsed.add(parse(each.value(), spelling, functions));
        }
        List<Object> present = parsed.stream().flatMap(Stream::ofNullable).toList();
        values = new ValueList(type, present);
        nullRoute = present.size();
        defaultRoute = nullRoute + 1;
        for (int i = 0; i < parsed.size(); i++) {
            Object value = parsed.get(i);
            lead(
                    value == null ? nullRoute : values.positionOf(value),
                    settings.cases().get(i).target());
        }
        if (!settings.defaultTarget().isEmpty()) {
            lead(defaultRoute, settings.defaultTarget());
            if (present.size() == parsed.size()) {
                lead(nullRoute, settings.defaultTarget());
            }
        }
        if (settings.contains()) {
            present.forEach(value -> containsValue.add(TextTests.contains(key, Expression.constant(type, value))));
        }
    }

    @Override
    public void apply(Batch rows, Emitter out) {
        RowErrors errors = new RowErrors();
        int[] routes = routes(rows, errors);
        Selection sound =
                errors.isEmpty() ? Selection.all(rows.size()) : Selection.of(out.survivors(rows.size(), errors));
        routesByTarget.forEach((target, leadsThere) ->
                out.emitTo(target, sound.where(row -> leadsThere[routes[row]]).from(rows)));
        if (!errors.isEmpty()) {
            out.reject(rows, errors);
        }
    }

    private int[] routes(Batch rows, RowErrors errors) {
        int[] routes = new int[rows.size()];
        if (containsValue.isEmpty()) {
            Column keys = key.evaluate(rows, errors);
            for (int row = 0; row < routes.length; row++) {
                int position = values.positionOf(keys, row);
                routes[row] = position == ValueList.ABSENT ? defaultRoute : position;
            }
        } else {
            Selection open = Selection.all(rows.size());
            for (int position = 0; position < containsValue.size(); position++) {
                Selection matching = containsValue.get(position).select(rows, open, errors);
                route(matching, position, routes);
                open = open.without(matching);
            }
            route(open, defaultRoute, routes);
        }
        route(isNull.select(rows, errors), nullRoute, routes);
        return routes;
    }

    private static void route(Selection rows, int route, int[] routes) {
        for (int i = 0; i < rows.count(); i++) {
            routes[rows.rows()[i]] = route;
        }
    }

    private void lead(int route, String target) {
        // Step names match ignoring case, and a row goes to a step once.
        String name = routesByTarget.keySet().stream()
                .filter(target::equalsIgnoreCase)
                .findFirst()
                .orElse(target);
        routesByTarget.computeIfAbsent(name, _ -> new boolean[defaultRoute + 1])[route] = true;
    }

    private static @Nullable Object parse(String text, Field spelling, Functions functions) {
        if (text.isEmpty() || (text.isBlank() && spelling.type() != ValueType.STRING)) {
            return null;
        }
        try {
            return functions.conversions().parse(spelling, text);
        } catch (LadleException e) {
            throw new LadleException("In the case '" + text + "': " + e.getMessage(), e);
        }
    }
}

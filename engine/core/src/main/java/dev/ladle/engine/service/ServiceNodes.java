package dev.ladle.engine.service;

import dev.ladle.engine.service.DataService.Cache;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.UnaryOperator;

/** Turns a service into Pentaho's attributes and back. Attributes and optimizations that Ladle does not know are kept. */
final class ServiceNodes {
    static final String STEP = "step_name";

    private static final String PACKAGE = "org.pentaho.di.trans.dataservice.optimization.";
    private static final String CACHE = PACKAGE + "cache.ServiceCache";
    private static final String QUERY = PACKAGE + "paramgen.ParameterGeneration";
    private static final String PARAMETERS = PACKAGE + "pushdown.ParameterPushdown";
    private static final String OPTIMIZATIONS = "push_down_opt_meta";
    private static final String ENABLED = "enabled";
    private static final String PARAMETER = "parameter_name";
    private static final String OBJECT = "_POJO_";

    private ServiceNodes() {}

    static DataService read(String name, Node service) {
        List<Node> optimizations = service.items(OPTIMIZATIONS);
        return new DataService(
                name,
                service.text(STEP),
                Math.max(0, service.number("row_limit", 0)),
                service.flag("streaming", false),
                ofClass(CACHE, optimizations).stream()
                        .findFirst()
                        .map(cache -> new Cache(
                                cache.flag(ENABLED, true),
                                settings(cache).number("time_to_live", Cache.DEFAULT.seconds())))
                        .orElse(Cache.OFF),
                ofClass(QUERY, optimizations).stream()
                        .map(ServiceNodes::queryPushdown)
                        .toList(),
                enabledParameterPushdowns(optimizations).stream()
                        .flatMap(pushdown -> settings(pushdown).items("definitions_list").stream())
                        .map(definition -> new ParameterPushdown(
                                definition.text("column_name"),
                                definition.text(PARAMETER),
                                definition
                                        .child("parameter_format")
                                        .map(Node::value)
                                        .orElse(ParameterPushdown.PLAIN_FORMAT)))
                        .toList());
    }

    /** Writes a service over what was stored for it. */
    static Node write(DataService service, Node stored) {
        List<Node> unknown = new ArrayList<>(stored.items(OPTIMIZATIONS));
        List<Node> caches = ofClass(CACHE, unknown);
        List<Node> queries = ofClass(QUERY, unknown);
        List<Node> parameters = enabledParameterPushdowns(unknown);
        List.of(caches, queries, parameters).forEach(unknown::removeAll);

        List<Node> optimizations = new ArrayList<>();
        optimizations.add(cache(service, firstOrNew(caches, CACHE)));
        for (QueryPushdown pushdown : service.queryPushdowns()) {
            List<Node> same = queries.stream()
                    .filter(old -> settings(old).text(PARAMETER).equals(pushdown.parameter()))
                    .toList();
            optimizations.add(queryPushdown(pushdown, firstOrNew(same, QUERY)));
        }
        optimizations.add(parameterPushdowns(service, firstOrNew(parameters, PARAMETERS)));
        optimizations.addAll(unknown);
        return withOptimizations(stored.with(STEP, service.step()), optimizations)
                .with("row_limit", Long.toString(service.rowLimit()))
                .with("streaming", service.streaming())
                .with("is_user_defined", stored.flag("is_user_defined", true))
                .asElement(service.name());
    }

    /** Changes the names of steps. An optimization whose step gets the empty name goes. */
    static Node followingSteps(Node service, UnaryOperator<String> change) {
        List<Node> before = service.items(OPTIMIZATIONS);
        List<Node> after = before.stream()
                .filter(optimization -> !losesStep(optimization, change))
                .map(optimization -> followingStep(optimization, change))
                .toList();
        return followingStep(after.equals(before) ? service : withOptimizations(service, after), change);
    }

    static boolean losesStep(Node node, UnaryOperator<String> change) {
        return !node.text(STEP).isEmpty() && change.apply(node.text(STEP)).isEmpty();
    }

    private static Node followingStep(Node node, UnaryOperator<String> change) {
        String step = change.apply(node.text(STEP));
        return step.equals(node.text(STEP)) ? node : node.with(STEP, step);
    }

    private static Node withOptimizations(Node service, List<Node> optimizations) {
        return service.withItems(OPTIMIZATIONS, PACKAGE + "PushDownOptimizationMeta", optimizations);
    }

    private static QueryPushdown queryPushdown(Node optimization) {
        Node settings = settings(optimization);
        return new QueryPushdown(
                settings.text(PARAMETER),
                optimization.text(STEP),
                optimization.flag(ENABLED, true),
                settings.items("field_mappings").stream()
                        .map(pair -> new QueryPushdown.Mapping(
                                pair.text("source_field_name"), pair.text("target_field_name")))
                        .toList());
    }

    private static Node queryPushdown(QueryPushdown pushdown, Node stored) {
        List<Node> mappings = pushdown.mappings().stream()
                .map(mapping -> Node.of("", null)
                        .with("source_field_name", mapping.serviceField())
                        .with("target_field_name", mapping.stepField()))
                .toList();
        Node settings = settings(stored)
                .with(PARAMETER, pushdown.parameter())
                .withItems("field_mappings", PACKAGE + "SourceTargetFields", mappings);
        return optimization(stored, pushdown.step(), pushdown.enabled(), settings);
    }

    private static Node cache(DataService service, Node stored) {
        Node settings = settings(stored);
        if (settings.text("template_name").isEmpty()) {
            settings = settings.with("template_name", "default");
        }
        settings = settings.with("time_to_live", Long.toString(service.cache().seconds()));
        return optimization(stored, service.step(), service.cache().enabled(), settings);
    }

    private static Node parameterPushdowns(DataService service, Node stored) {
        List<Node> definitions = service.parameterPushdowns().stream()
                .map(pushdown -> Node.of("", null)
                        .with("column_name", pushdown.column())
                        .with(PARAMETER, pushdown.parameter())
                        .with("parameter_format", pushdown.format()))
                .toList();
        Node settings = settings(stored).withItems("definitions_list", PARAMETERS + "$Definition", definitions);
        return optimization(stored, service.step(), true, settings);
    }

    private static Node optimization(Node stored, String step, boolean enabled, Node settings) {
        return stored.with(STEP, step)
                .with(ENABLED, enabled)
                .with(Node.of("type", null).with(settings));
    }

    private static Node firstOrNew(List<Node> optimizations, String className) {
        return optimizations.isEmpty()
                ? Node.of("", null).with("name", UUID.randomUUID().toString()).with("type", className)
                : optimizations.getFirst();
    }

    private static List<Node> enabledParameterPushdowns(List<Node> optimizations) {
        return ofClass(PARAMETERS, optimizations).stream()
                .filter(pushdown -> pushdown.flag(ENABLED, true))
                .toList();
    }

    private static List<Node> ofClass(String className, List<Node> optimizations) {
        return optimizations.stream()
                .filter(optimization -> Objects.equals(settings(optimization).value(), className))
                .toList();
    }

    /** The object that an optimization holds, whose value is its class. Old files have it directly in the type. */
    private static Node settings(Node optimization) {
        Node type = optimization.child("type").orElseGet(() -> Node.of("type", null));
        return type.child(OBJECT).orElseGet(() -> new Node(OBJECT, type.value(), type.children(), Map.of()));
    }
}

package dev.ladle.dataservice.source;

import dev.ladle.engine.check.Lineage;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Filterable;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.StepSettings;
import java.util.List;
import java.util.Optional;

/** Which input steps of a service can filter for it, going by the steps between them. */
public final class QueryPushdowns {
    private final Service service;
    private final Transformation transformation;

    public QueryPushdowns(Service service) {
        this.service = service;
        this.transformation = service.transformation();
    }

    /** The steps that feed the service and can take a filter. */
    public List<String> steps() {
        return FlowOrder.upTo(transformation, service.step()).stream()
                .filter(step -> service.settings(step).orElse(null) instanceof Filterable)
                .toList();
    }

    /** The fields that an input step gives. It may ask a database. */
    public List<String> stepFields(String input) {
        return service.fields().output(transformation.requireStep(input).name()).names();
    }

    /** Get Optimizations: a pushdown for each step that has none yet, with the fields that arrive unchanged. */
    public List<QueryPushdown> suggestions() {
        List<QueryPushdown> existing = service.definition().queryPushdowns();
        List<QueryPushdown> unmapped = steps().stream()
                .filter(step -> existing.stream()
                        .map(QueryPushdown::step)
                        .map(transformation::spelling)
                        .noneMatch(step::equals))
                .map(step -> new QueryPushdown(QueryPushdown.suggestedParameter(step), step, true, List.of()))
                .toList();
        // A step's query may already use its suggested parameter, and cannot be described until that has a default.
        DataService withAll = service.definition().withQueryPushdowns(unmapped);
        QueryPushdowns declared = new QueryPushdowns(new Service(transformation, withAll, service.inherited()));
        return unmapped.stream()
                .filter(pushdown -> objection(pushdown.step()).isEmpty())
                .map(declared::mapped)
                .filter(pushdown -> !pushdown.mappings().isEmpty())
                .toList();
    }

    private QueryPushdown mapped(QueryPushdown pushdown) {
        List<QueryPushdown.Mapping> mappings = service.schema().names().stream()
                .flatMap(field ->
                        carried(pushdown.step(), field)
                                .map(source -> new QueryPushdown.Mapping(field, source))
                                .stream())
                .toList();
        return new QueryPushdown(pushdown.parameter(), pushdown.step(), true, mappings);
    }

    /** Why leaving out rows of an input step might change the service's other rows, or the outside world. */
    public Optional<String> objection(String input) {
        if (service.definition().rowLimit() > 0) {
            return Optional.of("The service's row limit applies before the filter.");
        }
        String first = transformation.spelling(input);
        if (!steps().contains(first)) {
            return Optional.of("The step does not feed the service, or cannot take a filter.");
        }
        List<String> way = FlowOrder.upTo(transformation, service.step()).stream()
                .filter(step -> step.equals(first) || FlowOrder.leadsTo(transformation, first, step))
                .toList();
        return way.stream()
                .flatMap(step -> fault(step, way).map(fault -> "The step '" + step + "' " + fault + ".").stream())
                .findFirst();
    }

    /** The field of an input step whose values arrive unchanged in a field of the service. */
    Optional<String> carried(String input, String serviceField) {
        return new Lineage(transformation, service.fields()).carried(input, service.step(), serviceField);
    }

    private Optional<String> fault(String step, List<String> way) {
        StepSettings settings = service.settings(step).orElse(null);
        StepNode node = transformation.requireStep(step);
        if (settings == null || settings.traits().writes()) {
            return Optional.of("may write, and has to see every row");
        }
        if (!node.copies().strip().equals("1") || !node.partitioning().isNone()) {
            return Optional.of("runs in several copies");
        }
        if (!step.equals(way.getLast()) && deals(node, settings)) {
            return Optional.of("deals its rows out in turn");
        }
        if (step.equals(way.getFirst())) {
            return Optional.empty();
        }
        if (References.infoSteps(settings).stream()
                .map(transformation::spelling)
                .anyMatch(way::contains)) {
            return Optional.of("joins these rows or looks values up in them");
        }
        return settings instanceof PassesValues passing && passing.treatsRowsAlone()
                ? Optional.empty()
                : Optional.of("may limit, number, group or change rows");
    }

    private boolean deals(StepNode node, StepSettings settings) {
        long hops = transformation.nextSteps(node.name()).stream()
                .filter(next -> !transformation.isErrorHop(node.name(), next))
                .count();
        return hops > 1
                && node.distribution() != Distribution.COPY
                && References.targetSteps(settings).isEmpty();
    }
}

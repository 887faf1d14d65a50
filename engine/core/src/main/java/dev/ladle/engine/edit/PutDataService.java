package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.service.ParameterPushdown;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Filterable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Adds a data service or replaces one, and declares the parameters that its pushdowns name.
 *
 * @param replaced the name of the service to replace; empty for a new one
 */
public record PutDataService(String replaced, DataService service) implements Edit {

    public static PutDataService adding(DataService service) {
        return new PutDataService("", service);
    }

    @Override
    public String label() {
        return replaced.isEmpty() ? "Add data service" : "Edit data service";
    }

    /** Why the service cannot be saved, if it cannot. */
    public Optional<String> objection(Transformation transformation) {
        try {
            checkPlace(transformation);
            checkOptimizations(transformation);
            return Optional.empty();
        } catch (LadleException e) {
            return Optional.of(LadleException.describe(e));
        }
    }

    @Override
    public Transformation applyTo(Transformation before) {
        if (DataServices.named(before, replaced).equals(Optional.of(service))) {
            return before;
        }
        checkPlace(before);
        checkOptimizations(before);
        return withParameters(before.withRoot(DataServices.with(before.root(), replaced, service)));
    }

    private void checkPlace(Transformation transformation) {
        require(!service.name().isBlank(), "A data service needs a name.");
        require(!service.step().isEmpty(), "A data service needs an output step.");
        String step = transformation.requireStep(service.step()).name();
        for (DataService other : DataServices.of(transformation)) {
            if (!other.name().equals(replaced)) {
                require(
                        !other.name().equalsIgnoreCase(service.name()),
                        "There is already a data service named '" + other.name() + "'.");
                require(
                        !transformation.spelling(other.step()).equals(step),
                        "The step '" + step + "' already has the data service '" + other.name() + "'.");
            }
        }
    }

    private void checkOptimizations(Transformation transformation) {
        require(service.rowLimit() >= 0, "The row limit cannot be negative.");
        require(
                !service.cache().enabled() || service.cache().seconds() >= 1,
                "The cache duration must be 1 second or more.");
        Set<String> parameters = new HashSet<>();
        for (QueryPushdown pushdown : service.queryPushdowns()) {
            checkParameter(pushdown.parameter(), parameters);
            require(!pushdown.step().isEmpty(), "The parameter '" + pushdown.parameter() + "' needs a step.");
            transformation.requireStep(pushdown.step());
            require(
                    !pushdown.enabled() || source(transformation, pushdown).isPresent(),
                    "The step '" + pushdown.step() + "' cannot take a pushed-down query.");
        }
        for (ParameterPushdown pushdown : service.parameterPushdowns()) {
            checkParameter(pushdown.parameter(), parameters);
            require(!pushdown.column().isBlank(), "The parameter '" + pushdown.parameter() + "' needs a column.");
            pushdown.formatted("");
        }
    }

    private static void checkParameter(String name, Set<String> taken) {
        require(!name.isBlank(), "A pushdown needs a parameter name.");
        require(taken.add(name), "Two pushdowns set the parameter '" + name + "'.");
    }

    private static void require(boolean holds, String objection) {
        if (!holds) {
            throw new LadleException(objection);
        }
    }

    /** Declares the parameters of the service's pushdowns that the transformation lacks, and nothing else. */
    public Transformation withParameters(Transformation transformation) {
        List<Parameter> missing = new ArrayList<>();
        for (QueryPushdown pushdown : service.queryPushdowns()) {
            source(transformation, pushdown)
                    .ifPresent(source ->
                            missing.add(new Parameter(pushdown.parameter(), source.everyRow(), "Query Pushdown")));
        }
        for (ParameterPushdown pushdown : service.parameterPushdowns()) {
            missing.add(new Parameter(pushdown.parameter(), "", "Parameter Pushdown"));
        }
        List<Parameter> all = new ArrayList<>(transformation.parameters());
        missing.removeIf(
                added -> all.stream().anyMatch(declared -> declared.name().equals(added.name())));
        return all.addAll(missing) ? ChangeInfo.parameters(all).applyTo(transformation) : transformation;
    }

    private static Optional<Filterable> source(Transformation transformation, QueryPushdown pushdown) {
        return transformation
                .step(pushdown.step())
                .flatMap(StepTypes.installed()::read)
                .filter(Filterable.class::isInstance)
                .map(Filterable.class::cast);
    }
}

package dev.ladle.designer.service;

import dev.ladle.dataservice.source.QueryPushdowns;
import dev.ladle.dataservice.source.Service;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.settings.Property;
import dev.ladle.engine.step.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The steps, fields and parameters that the Data Service dialog offers. Fields are asked for when a list is opened. */
final class ServiceOffers implements Offers {
    private final ServiceModel model;
    private final Activity activity;
    private final Supplier<String> inputStep;
    private final Map<String, List<String>> fieldsByStep = new HashMap<>();

    /** @param inputStep the step whose fields are the Step Fields */
    ServiceOffers(ServiceModel model, Activity activity, Supplier<String> inputStep) {
        this.model = model;
        this.activity = activity;
        this.inputStep = inputStep;
    }

    @Override
    public List<String> values(Property property) {
        return switch (property.name()) {
            case "outputStep" ->
                model.transformation().steps().stream().map(StepNode::name).toList();
            case "inputStep" -> model.inputSteps();
            case "parameter", "parameterName" ->
                model.transformation().parameters().stream()
                        .map(Parameter::name)
                        .toList();
            default -> namesField(property) ? fieldsByStep.getOrDefault(stepOf(property), List.of()) : List.of();
        };
    }

    @Override
    public boolean picks(Property property) {
        return namesField(property) || property.name().equals("inputStep") || Offers.super.picks(property);
    }

    @Override
    public void fetch(Property property, Runnable then) {
        String step = stepOf(property);
        if (!namesField(property) || fieldsByStep.containsKey(step)) {
            then.run();
            return;
        }
        Function<Service, List<String>> fields = isStepField(property)
                ? service -> new QueryPushdowns(service).stepFields(step)
                : service -> service.schema().names();
        activity.attempt(() -> model.ask("Asking for the fields…", fields, found -> {
            fieldsByStep.put(step, found);
            then.run();
        }));
    }

    private String stepOf(Property property) {
        return isStepField(property) ? inputStep.get() : model.table.value().outputStep();
    }

    private static boolean isStepField(Property property) {
        return property.name().equals("stepField");
    }

    private static boolean namesField(Property property) {
        return property.kind() == Kind.ANY_FIELD;
    }
}

package dev.ladle.steps.statistics;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

@Step(
        id = "StepsMetrics",
        title = "Output steps metrics",
        folder = Folder.STATISTICS,
        help = "Waits for other steps to finish, and gives a row with the counters of each.")
public record StepsMetrics(
        @Setting(tag = "steps/step", label = "Steps", required = true, tab = "Steps")
        List<Watched> steps,

        @Setting(
                tag = "stepnamefield",
                label = "Step name",
                kind = Kind.NEW_FIELD,
                initial = "Step name",
                tab = "Fields",
                help = "A field with no name is left out.")
        String nameField,

        @Setting(tag = "stepidfield", label = "Step type", kind = Kind.NEW_FIELD, initial = "Step id")
        String typeField,

        @Setting(tag = "steplinesinputfield", label = "Rows input", kind = Kind.NEW_FIELD, initial = "Lines input")
        String inputField,

        @Setting(tag = "steplinesoutputfield", label = "Rows output", kind = Kind.NEW_FIELD, initial = "Lines output")
        String outputField,

        @Setting(tag = "steplinesreadfield", label = "Rows read", kind = Kind.NEW_FIELD, initial = "Lines read")
        String readField,

        @Setting(
                tag = "steplinesupdatedfield",
                label = "Rows updated",
                kind = Kind.NEW_FIELD,
                initial = "Lines updated")
        String updatedField,

        @Setting(
                tag = "steplineswrittentfield",
                label = "Rows written",
                kind = Kind.NEW_FIELD,
                initial = "Lines written")
        String writtenField,

        @Setting(
                tag = "steplineserrorsfield",
                label = "Rows rejected",
                kind = Kind.NEW_FIELD,
                initial = "Lines rejected")
        String rejectedField,

        @Setting(tag = "stepsecondsfield", label = "Milliseconds", kind = Kind.NEW_FIELD, initial = "Duration")
        String durationField)
        implements StepSettings {

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(2);

    public record Watched(
            @Setting(tag = "name", label = "Step", kind = Kind.OTHER_STEP, required = true)
            String step,

            @Setting(tag = "copyNr", label = "Copy", kind = Kind.VARIABLE_TEXT, initial = "0")
            String copy,

            @Setting(
                    tag = "stepRequired",
                    label = "Required",
                    help = "Otherwise a copy that does not run gives no row.")
            boolean required) {}

    private record Measure(Field field, Function<StepMetrics, Object> value) {}

    @Override
    public Schema output(StepInputs inputs) {
        return schemaOf(measures(inputs.variables(), step -> step));
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public Operator open(StepContext context) {
        Transformation flow = context.transformation();
        for (Watched watched : steps) {
            String name = flow.spelling(watched.step());
            if (name.equals(context.name()) || FlowOrder.leadsTo(flow, context.name(), name)) {
                throw new LadleException("It cannot wait for '" + name + "', which needs this step's rows.");
            }
        }
        List<Measure> measures =
                measures(context.variables(), step -> flow.requireStep(step).type());
        Schema schema = schemaOf(measures);
        return Operator.inOrder((in, out) -> {
            // A step that feeds this one finishes only once its rows are taken.
            in.forEach(_ -> {});
            BatchBuilder rows = new BatchBuilder(schema, steps.size());
            for (Watched watched : steps) {
                await(watched, context)
                        .ifPresent(metrics -> rows.addRow(measures.stream()
                                .map(measure -> measure.value().apply(metrics))
                                .toList()));
            }
            out.emit(rows.build());
        });
    }

    private static Optional<StepMetrics> await(Watched watched, StepContext context) {
        int copy = (int) context.wholeNumber("copy", watched.copy(), 0);
        if (context.metricsOf(watched.step(), copy).isEmpty()) {
            if (watched.required() && !context.isPreview()) {
                throw new LadleException("Copy " + copy + " of the step '" + watched.step() + "' does not run.");
            }
            return Optional.empty();
        }
        while (!context.hasFinished(watched.step(), copy)) {
            context.sleep(BETWEEN_LOOKS);
        }
        return context.metricsOf(watched.step(), copy);
    }

    private List<Measure> measures(Variables variables, UnaryOperator<String> typeOfStep) {
        return Stream.of(
                        new Measure(Field.of(nameField, ValueType.STRING), StepMetrics::step),
                        new Measure(Field.of(typeField, ValueType.STRING), metrics -> typeOfStep.apply(metrics.step())),
                        new Measure(counter(inputField), StepMetrics::input),
                        new Measure(counter(outputField), StepMetrics::output),
                        new Measure(counter(readField), StepMetrics::read),
                        new Measure(counter(updatedField), StepMetrics::updated),
                        new Measure(counter(writtenField), StepMetrics::written),
                        new Measure(counter(rejectedField), StepMetrics::rejected),
                        new Measure(
                                Field.of(durationField, ValueType.INTEGER),
                                metrics -> metrics.elapsed().toMillis()))
                .map(measure -> new Measure(
                        measure.field().named(variables.expand(measure.field().name())), measure.value()))
                .filter(measure -> !measure.field().name().isEmpty())
                .toList();
    }

    private static Field counter(String name) {
        return Field.of(name, ValueType.INTEGER).withSize(10, 0);
    }

    private static Schema schemaOf(List<Measure> measures) {
        return Schema.EMPTY.plus(measures.stream().map(Measure::field).toList());
    }
}

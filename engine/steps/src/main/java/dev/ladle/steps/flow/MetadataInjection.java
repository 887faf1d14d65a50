package dev.ladle.steps.flow;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.CalledTransformation;
import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.memory.BatchQueue;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Suggesting;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.steps.inject.Injection;
import dev.ladle.steps.inject.InjectionKeys;
import dev.ladle.steps.inject.InjectionMapping;
import dev.ladle.steps.job.SetVariables;
import dev.ladle.steps.mapping.NestedRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

@Step(
        id = "MetaInject",
        title = "ETL metadata injection",
        folder = Folder.FLOW,
        help = "Fills in the settings of a template transformation from rows and constants, and runs it.",
        inert = "trans_object_id")
public record MetadataInjection(
        @Setting(tag = "", label = "Template", tab = "Template")
        CalledTransformation callee,

        @Setting(
                tag = "mappings/mapping",
                label = "Injected settings",
                help = "A single setting takes the first row of its source, and a table's column takes every row.")
        List<InjectionMapping> mappings,

        @Setting(
                tag = "stream_source_step",
                label = "Stream the rows of",
                kind = Kind.INFO_STEP,
                tab = "Rows",
                section = "Into the template",
                help = "A step whose rows are data for the template, and not settings.")
        String streamSource,

        @Setting(tag = "stream_target_step", label = "To the template step", appliesIf = "streamSource")
        String streamTarget,

        @Setting(
                tag = "source_step",
                label = "Read the template step",
                section = "Out of the template",
                help = "Its rows are the output of this step.")
        String readStep,

        @Setting(
                tag = "source_output_fields/source_output_field",
                label = "Expected fields",
                appliesIf = "readStep",
                help = "For the dialogs of later steps. The rows keep the fields that they really have.")
        List<Expected> readFields,

        @Setting(
                tag = "target_file",
                label = "Save the filled template as",
                kind = Kind.OUTPUT_FILE,
                tab = "Saving",
                help = "It is saved before it runs, so it is there to look at if the run fails.")
        String targetFile,

        @Setting(tag = "no_execution", label = "Do not run it")
        boolean savesOnly)
        implements StepSettings, CallsFlow, Suggesting {

    public record Expected(
            @Setting(tag = "source_output_field_name", label = "Name", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(tag = "source_output_field_type", label = "Type", initial = "String")
            ValueType type,

            @Setting(tag = "source_output_field_length", label = "Length", kind = Kind.LENGTH, absent = "-1")
            int length,

            @Setting(tag = "source_output_field_precision", label = "Precision", kind = Kind.PRECISION, absent = "-1")
            int precision) {}

    @Override
    public FlowReference reference() {
        return callee.reference();
    }

    @Override
    public Schema output(StepInputs inputs) {
        if (readStep.isEmpty()) {
            return Schema.EMPTY;
        }
        return readFields.isEmpty()
                ? inputs.discovered()
                : Schema.EMPTY.plus(readFields.stream()
                        .map(field -> Field.of(field.name(), field.type()).withSize(field.length(), field.precision()))
                        .toList());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.CALLS);
    }

    @Override
    public List<Finding> check() {
        return mappings.stream()
                .filter(mapping -> !mapping.isBlank() && !mapping.key().isEmpty())
                .map(InjectionMapping::key)
                .filter(InjectionKeys::isUnknownEverywhere)
                .map(key -> Finding.unsupported("Injection key " + key))
                .toList();
    }

    @Override
    public List<String> injectedSteps() {
        return mappings.stream()
                .filter(mapping -> !mapping.isBlank())
                .map(InjectionMapping::target)
                .toList();
    }

    @Override
    public List<String> problemsWith(Document called) {
        if (!(called instanceof Transformation template)) {
            return List.of("The template is a job, not a transformation.");
        }
        List<String> problems = new ArrayList<>(new Injection(template, mappings).problems());
        Stream.of(streams() ? streamTarget : "", readStep)
                .filter(step ->
                        !savesOnly && !step.isEmpty() && template.step(step).isEmpty())
                .forEach(step -> problems.add("The template has no step '" + step + "'."));
        return problems;
    }

    @Override
    public Set<String> suggested() {
        return Set.of("target", "key", "value", "streamTarget", "readStep");
    }

    @Override
    public List<String> suggest(String component, Optional<Object> row, Environment environment) {
        Optional<InjectionMapping> mapping =
                row.filter(InjectionMapping.class::isInstance).map(InjectionMapping.class::cast);
        if (component.equals("value")) {
            Fields fields = Fields.of((Transformation) environment.document(), environment.variables());
            return mapping.filter(chosen -> !chosen.isConstant())
                    .map(chosen -> fields.output(chosen.source()).names())
                    .orElse(List.of());
        }
        Transformation template = Flows.inFiles().plan(reference(), environment).transformation();
        if (!component.equals("key")) {
            return template.steps().stream().map(StepNode::name).toList();
        }
        return Injection.keysOf(mapping.flatMap(chosen -> template.step(chosen.target()))
                        .orElseThrow(() -> new LadleException("Choose the template step first.")))
                .names();
    }

    @Override
    public Operator open(StepContext context) {
        Transformation template =
                context.caller().flows().plan(reference(), context).transformation();
        List<String> sources = context.transformation().previousSteps(context.name());
        List<String> problems = new ArrayList<>(problemsWith(template));
        mappings.stream()
                .filter(mapping -> !mapping.isConstant())
                .map(InjectionMapping::source)
                .distinct()
                .filter(source -> sources.stream().noneMatch(source::equalsIgnoreCase))
                .forEach(source -> problems.add("No enabled hop leads from '" + source + "'."));
        if (!problems.isEmpty()) {
            throw new LadleException(String.join(" ", problems));
        }
        NestedRun nested = new NestedRun(context);
        return Operator.inOrder((in, out) -> {
            Injection injection = new Injection(template, mappings);
            for (String source : sources) {
                if (!streams() || !source.equalsIgnoreCase(streamSource)) {
                    in.from(source).forEach(rows -> injection.collect(source, rows, context));
                }
            }
            Source<Batch> data = streams() ? streamed(in.from(streamSource), injection, context) : () -> null;
            Transformation filled = injection.result();
            save(filled, context);
            if (!savesOnly) {
                run(filled, nested, offered(filled, context), data, out);
            }
        });
    }

    private boolean streams() {
        return !streamSource.isEmpty() && !streamTarget.isEmpty();
    }

    /** Rows that are settings as well as data wait until the last of them has been seen. */
    private Source<Batch> streamed(Input data, Injection injection, StepContext context) {
        if (mappings.stream().noneMatch(mapping -> mapping.source().equalsIgnoreCase(streamSource))) {
            return data;
        }
        BatchQueue held = new BatchQueue(context.memory());
        for (Batch rows : data) {
            injection.collect(streamSource, rows, context);
            held.add(rows);
        }
        return held;
    }

    private void run(Transformation filled, NestedRun nested, Variables offered, Source<Batch> data, Output out) {
        RunOptions options = nested.options(filled, offered, Map.of(), true);
        if (!readStep.isEmpty()) {
            options = nested.reading(options, readStep, out);
        }
        if (streams()) {
            options = NestedRun.feeding(options, filled.requireStep(streamTarget), data);
        }
        nested.run(Plan.of(streams() ? NestedRun.withEntrance(filled, streamTarget) : filled), options);
    }

    /** A parameter of the template keeps its default, unless the caller has a parameter of that name too. */
    private static Variables offered(Transformation template, StepContext context) {
        Map<String, String> late = new HashMap<>(SetVariables.setForEveryRun(context));
        late.keySet().removeIf(variable -> context.variables().get(variable).isPresent());
        Set<String> own = new HashSet<>();
        template.parameters().forEach(parameter -> own.add(parameter.name()));
        context.transformation().parameters().forEach(parameter -> own.remove(parameter.name()));
        return context.variables().with(late).without(own);
    }

    private void save(Transformation filled, StepContext context) throws IOException {
        String path = context.expand(targetFile);
        if (path.isBlank() || context.isPreview()) {
            return;
        }
        Location location = context.locate(path);
        Element named = filled.root().withText("info/name", location.name().replaceFirst("\\.ktr$", ""));
        location.createParentFolder();
        try (PendingFile out = location.write()) {
            out.write(filled.withRoot(named).xml().bytes());
            out.commit();
        }
    }
}

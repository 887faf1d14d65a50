package dev.ladle.steps.mapping;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.CalledTransformation;
import dev.ladle.engine.call.CallsFlow;
import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.step.Discovering;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.RunVariables;
import java.util.List;
import java.util.Map;

@Step(
        id = "Mapping",
        aliases = "SimpleMapping",
        title = "Mapping (sub-transformation)",
        folder = Folder.MAPPING,
        help = "Sends rows through another transformation, from its Mapping input steps to its Mapping output steps.",
        inert = {"trans_object_id", "allow_multiple_input", "allow_multiple_output"})
public record SubTransformation(
        @Setting(tag = "", label = "Transformation", tab = "Transformation")
        CalledTransformation callee,

        @Setting(tag = "mappings/parameters/inherit_all_vars", label = "Pass on all variables", absent = "Y")
        boolean passAll,

        @Setting(tag = "mappings/parameters/variablemapping", label = "Parameters")
        List<Listed> parameters,

        @Setting(
                tag = "mappings/input/mapping",
                label = "Inputs",
                tab = "Input",
                help = "With none, the main input goes to the only Mapping input step.")
        List<In> inputs,

        @Setting(
                tag = "mappings/output/mapping",
                label = "Outputs",
                tab = "Output",
                help = "With none, the rows of the only Mapping output step go on.")
        List<Out> outputs)
        implements StepSettings, CallsFlow, Discovering {

    public record Listed(
            @Setting(tag = "variable", label = "Name") String name,

            @Setting(tag = "input", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value) {}

    /** Kettle's tags are named for an input; in an output, too, {@code parent} holds the name before. */
    public record Rename(
            @Setting(tag = "parent", label = "From") String from,
            @Setting(tag = "child", label = "To") String to) {}

    public record In(
            @Setting(tag = "input_step", label = "From step", kind = Kind.INFO_STEP, help = "Empty for the main input.")
            String source,

            @Setting(tag = "output_step", label = "To mapping input")
            String entrance,

            @Setting(tag = "main_path", label = "", initial = "Y")
            boolean main,

            @Setting(tag = "rename_on_output", label = "Rename back", initial = "Y")
            boolean renameBack,

            @Setting(tag = "description", label = "Description")
            String description,

            @Setting(tag = "connector", label = "Renamed fields", help = "As from=to; from=to.")
            List<Rename> renames) {}

    public record Out(
            @Setting(tag = "input_step", label = "From mapping output")
            String exit,

            @Setting(tag = "output_step", label = "To step", kind = Kind.TARGET_STEP, help = "Empty for all hops.")
            String target,

            @Setting(tag = "main_path", label = "", initial = "Y")
            boolean main,

            @Setting(tag = "rename_on_output", label = "") boolean renameBack,

            @Setting(tag = "description", label = "Description")
            String description,

            @Setting(tag = "connector", label = "Renamed fields", help = "As from=to; from=to.")
            List<Rename> renames) {}

    @Override
    public FlowReference reference() {
        return callee.reference();
    }

    /** The called transformation declares only the fields that it needs, so the caller's others are taken to pass. */
    @Override
    public Schema output(StepInputs given) {
        Schema passing = given.main();
        Schema made = given.discovered();
        return passing.plus(made.fields().stream()
                .filter(field -> passing.indexOf(field.name()) < 0)
                .toList());
    }

    @Override
    public Schema discover(Environment environment) {
        Transformation called = Flows.inFiles().plan(reference(), environment).transformation();
        Fields fields = Fields.of(called, RunVariables.of(called, environment.variables(), Map.of()));
        return outputsOf(called).stream()
                .findFirst()
                .map(out -> leaving(
                        fields.output(
                                stepOf(called, "MappingOutput", out.exit()).name()),
                        out))
                .orElse(Schema.EMPTY);
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.CALLS);
    }

    @Override
    public Operator open(StepContext context) {
        return new MappingRun(this, context);
    }

    List<In> inputsOf(Transformation called) {
        return !inputs.isEmpty() || ofType(called, "MappingInput").size() != 1
                ? inputs
                : List.of(new In("", "", true, false, "", List.of()));
    }

    List<Out> outputsOf(Transformation called) {
        return !outputs.isEmpty() || ofType(called, "MappingOutput").size() != 1
                ? outputs
                : List.of(new Out("", "", true, false, "", List.of()));
    }

    /** The fields of a Mapping output step, as the caller names them. */
    Schema leaving(Schema fields, Out out) {
        Schema renamed = fields;
        for (In in : inputs) {
            for (Rename rename : in.renameBack() ? in.renames() : List.<Rename>of()) {
                int index = renamed.indexOf(rename.to());
                renamed = index < 0
                        ? renamed
                        : renamed.with(index, renamed.field(index).named(rename.from()));
            }
        }
        for (Rename rename : out.renames()) {
            int index = renamed.indexOf(rename.from());
            renamed = index < 0 ? renamed : renamed.renamed(index, rename.to());
        }
        return renamed;
    }

    /** The step of that name, or else the only one of its type. */
    static StepNode stepOf(Transformation called, String type, String name) {
        List<StepNode> steps = ofType(called, type);
        List<StepNode> named = steps.stream()
                .filter(step -> step.name().equalsIgnoreCase(name))
                .toList();
        if (named.isEmpty() && steps.size() != 1) {
            throw new LadleException("'" + called.name() + "' has " + steps.size() + " steps of type " + type
                    + (name.isEmpty()
                            ? ", so it is not clear which is meant."
                            : ", and none is named '" + name + "'."));
        }
        return (named.isEmpty() ? steps : named).getFirst();
    }

    private static List<StepNode> ofType(Transformation called, String type) {
        return called.steps().stream()
                .filter(step -> step.type().equalsIgnoreCase(type) && called.runs(step))
                .toList();
    }
}

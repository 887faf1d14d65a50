package dev.ladle.steps.scripting;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.janino.UserClass;
import dev.ladle.steps.janino.UserCompiler;
import dev.ladle.steps.script.StepRows;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pentaho.di.trans.steps.userdefinedjavaclass.TransformClassBase;

@Step(
        id = "UserDefinedJavaClass",
        title = "User defined Java class",
        folder = Folder.SCRIPTING,
        help = "Runs a step that you write in Java: its processRow() reads with getRow() and writes with putRow().")
public record JavaClass(
        @Setting(tag = "definitions/definition", label = "Classes", tab = "Code")
        List<Definition> classes,

        @Setting(tag = "fields/field", label = "New fields", tab = "Fields")
        List<Added> fields,

        @Setting(tag = "clear_result_fields", label = "Drop the input's fields")
        boolean dropsInput,

        @Setting(
                tag = "usage_parameters/usage_parameter",
                label = "Parameters",
                tab = "Parameters",
                help = "Read with getParameter(tag).")
        List<Parameter> parameters,

        @Setting(
                tag = "info_steps/info_step",
                label = "Info steps",
                tab = "Steps",
                help = "Found with findInfoRowSet(tag).")
        List<InfoStep> infoSteps,

        @Setting(tag = "target_steps/target_step", label = "Target steps", help = "Found with findTargetRowSet(tag).")
        List<TargetStep> targetSteps)
        implements StepSettings {
    private static final String NO_STEP_CLASS = "No class has the role 'The step'.";

    public enum Role implements AnnotatedChoice {
        @Option(code = "TRANSFORM_CLASS", label = "The step")
        STEP,
        @Option(code = "NORMAL_CLASS", label = "Helper")
        HELPER
    }

    public record Definition(
            @Setting(tag = "class_type", label = "Role") Role role,

            @Setting(tag = "class_name", label = "Name", initial = "Processor", required = true)
            String name,

            @Setting(tag = "class_source", label = "Code", kind = Kind.JAVA, initial = """
                    public boolean processRow(StepMetaInterface smi, StepDataInterface sdi) throws KettleException {
                      Object[] r = getRow();
                      if (r == null) {
                        setOutputDone();
                        return false;
                      }
                      r = createOutputRow(r, data.outputRowMeta.size());
                      putRow(data.outputRowMeta, r);
                      return true;
                    }""")
            String source) {}

    public record Added(
            @Setting(tag = "field_name", label = "Name", kind = Kind.NEW_FIELD, required = true)
            String name,

            @Setting(tag = "field_type", label = "Type", initial = "String")
            ValueType type,

            @Setting(tag = "field_length", label = "Length", absent = "-1")
            int length,

            @Setting(tag = "field_precision", label = "Precision", absent = "-1")
            int precision) {}

    public record Parameter(
            @Setting(tag = "parameter_tag", label = "Tag") String tag,

            @Setting(tag = "parameter_value", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value,

            @Setting(tag = "parameter_description", label = "Description")
            String description) {}

    public record InfoStep(
            @Setting(tag = "step_tag", label = "Tag") String tag,

            @Setting(tag = "step_name", label = "Step", kind = Kind.INFO_STEP)
            String step,

            @Setting(tag = "step_description", label = "Description")
            String description) {}

    public record TargetStep(
            @Setting(tag = "step_tag", label = "Tag") String tag,

            @Setting(tag = "step_name", label = "Step", kind = Kind.TARGET_STEP)
            String step,

            @Setting(tag = "step_description", label = "Description")
            String description) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), Conversions.of(inputs.variables()));
    }

    private Schema output(Schema input, Conversions conversions) {
        return (dropsInput ? Schema.EMPTY : input)
                .plus(fields.stream()
                        .map(field -> conversions
                                .newField(field.name(), field.type())
                                .withSize(field.length(), field.precision()))
                        .toList());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.QUERIES);
    }

    @Override
    public List<Finding> check() {
        return bodies(Role.STEP).isEmpty()
                ? List.of(Finding.problem(NO_STEP_CLASS))
                : UserCompiler.check(bodies(Role.HELPER), bodies(Role.STEP).getLast());
    }

    @Override
    public Operator open(StepContext context) throws Exception {
        if (bodies(Role.STEP).isEmpty()) {
            throw new LadleException(NO_STEP_CLASS);
        }
        StepRows rows = new StepRows(context, input -> output(input, Conversions.of(context.variables())));
        return new UserClass(
                bodies(Role.HELPER),
                bodies(Role.STEP).getLast(),
                new TransformClassBase.Setup(
                        rows,
                        dropsInput,
                        byTag(
                                parameters.stream()
                                        .filter(parameter -> !parameter.value().isEmpty())
                                        .toList(),
                                Parameter::tag,
                                Parameter::value),
                        byTag(infoSteps, InfoStep::tag, InfoStep::step),
                        byTag(targetSteps, TargetStep::tag, TargetStep::step)));
    }

    private List<UserClass.Body> bodies(Role role) {
        return classes.stream()
                .filter(one -> one.role() == role)
                .map(one -> new UserClass.Body(one.name(), one.source()))
                .toList();
    }

    private static <T> Map<String, String> byTag(List<T> rows, Function<T, String> tag, Function<T, String> value) {
        return rows.stream().collect(Collectors.toMap(tag, value, (_, later) -> later, LinkedHashMap::new));
    }
}

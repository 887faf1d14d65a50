package dev.ladle.steps.job;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

@Step(
        id = "SetVariable",
        title = "Set variables",
        folder = Folder.JOB,
        help =
                "Sets variables of the jobs above from a single row. Later entries see them; the steps of this transformation do not.")
public record SetVariables(
        @Setting(tag = "fields/field", label = "Variables") List<Assignment> variables,

        @Setting(tag = "use_formatting", label = "Apply the fields' formats", initial = "Y")
        boolean formats)
        implements StepSettings {

    public record Assignment(
            @Setting(tag = "field_name", label = "Field", kind = Kind.FIELD)
            String field,

            @Setting(tag = "variable_name", label = "Variable", required = true)
            String name,

            @Setting(tag = "variable_type", label = "Valid in", initial = "ROOT_JOB")
            Scope scope,

            @Setting(tag = "default_value", label = "Value if there is no row", kind = Kind.VARIABLE_TEXT)
            String otherwise) {}

    public enum Scope implements Choice {
        JVM("All jobs above, and all that they run", 0),
        PARENT_JOB("The parent job", 1),
        GP_JOB("The parent job and its parent", 2),
        ROOT_JOB("All jobs above", 0);

        private final String label;
        private final int jobsNeeded;

        Scope(String label, int jobsNeeded) {
            this.label = label;
            this.jobsNeeded = jobsNeeded;
        }

        @Override
        public String code() {
            return name();
        }

        @Override
        public String label() {
            return label;
        }
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.inOrder((in, out) -> {
            Batch row = in.next();
            for (Assignment variable : variables) {
                if (row != null) {
                    set(context, variable, FieldTemplates.of(context).marked(text(context, row, variable.field())));
                } else if (!variable.otherwise().isEmpty()) {
                    set(context, variable, context.variables().expandMarked(variable.otherwise()));
                }
            }
            if (row != null) {
                out.emit(row.slice(0, 1));
                if (row.size() > 1 || in.next() != null) {
                    throw new LadleException("A second row arrived, but variables are set from only one.");
                }
            }
        });
    }

    private String text(StepContext context, Batch rows, String name) {
        Conversions conversions = Conversions.of(context.variables());
        int index = rows.schema().require(name);
        Field field = rows.schema().field(index);
        RowErrors errors = new RowErrors();
        Column text = (formats ? conversions.formatter(field) : conversions.plainText(field))
                .convert(rows.slice(0, 1).column(index), errors);
        errors.throwFirst(rows);
        return Objects.toString(text.value(ValueType.STRING, 0), "");
    }

    private record SetSoFar(Map<String, String> values) {}

    /** What the steps of a run have set for the whole JVM until now. A run that it starts afterwards sees these. */
    public static Map<String, String> setForEveryRun(StepContext context) {
        return Map.copyOf(setSoFar(context).values());
    }

    private static SetSoFar setSoFar(StepContext context) {
        return context.shared(SetSoFar.class, SetSoFar.class, () -> new SetSoFar(new ConcurrentHashMap<>()));
    }

    private static void set(StepContext context, Assignment variable, String value) {
        String name = variable.name();
        if (name.isEmpty()) {
            throw new LadleException("No variable is named for the field '" + variable.field() + "'.");
        }
        Optional<JobVariables> parent = context.caller().job();
        int jobs = parent.map(job -> job.parent().isPresent() ? 2 : 1).orElse(0);
        if (jobs < variable.scope().jobsNeeded) {
            throw new LadleException("The variable '" + name + "' cannot be set in the "
                    + (jobs == 0 ? "parent" : "grandparent") + " job: there is none.");
        }
        if (variable.scope() == Scope.JVM) {
            setSoFar(context).values().put(name, value);
        }
        parent.ifPresent(job -> {
            switch (variable.scope()) {
                case JVM -> job.setForEveryRun(name, Optional.of(value));
                case ROOT_JOB -> job.set(name, Optional.of(value), Integer.MAX_VALUE);
                case PARENT_JOB, GP_JOB -> job.set(name, Optional.of(value), variable.scope().jobsNeeded - 1);
            }
        });
        // Not its value, which may be a password.
        context.log().basic("Set variable " + name);
    }
}

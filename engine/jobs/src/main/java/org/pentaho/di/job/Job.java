package org.pentaho.di.job;

import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.steps.script.ScriptVariables;
import java.util.Optional;
import org.pentaho.di.core.variables.VariableSpace;

/** A running job, and its description too: {@code parent_job} in a script. */
public final class Job extends VariableSpace {
    private final EntryContext context;
    private final JobVariables variables;
    private final Optional<Caller.CallingEntry> above;
    private final String name;

    public Job(EntryContext context) {
        this(
                context,
                context.document().name(),
                context.jobVariables(),
                context.caller().entry());
    }

    private Job(EntryContext context, String name, JobVariables variables, Optional<Caller.CallingEntry> above) {
        super(new ScriptVariables(context, Optional.of(variables)), context.log());
        this.context = context;
        this.name = name;
        this.variables = variables;
        this.above = above;
    }

    public String getName() {
        return name;
    }

    public String getJobname() {
        return name;
    }

    public Job getJobMeta() {
        return this;
    }

    public Job getParentJob() {
        return above.map(entry -> new Job(context, entry.job().name(), entry.variables(), entry.above()))
                .orElse(null);
    }

    public String getParameterValue(String parameter) {
        return getVariable(parameter);
    }

    @Override
    public String getVariable(String variable, String otherwise) {
        return variables.current().get(variable).orElse(otherwise);
    }

    @Override
    public void setVariable(String variable, String value) {
        variables.set(variable, Optional.ofNullable(value).map(FieldTemplates.unnoted(variables.current())::marked), 0);
    }
}

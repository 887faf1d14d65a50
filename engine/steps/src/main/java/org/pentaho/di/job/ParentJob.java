package org.pentaho.di.job;

import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.FieldTemplates;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.script.ScriptDatabases;
import dev.ladle.steps.script.ScriptVariables;
import java.util.Optional;
import org.pentaho.di.base.AbstractMeta;

/** A running job, and its description too: {@code parent_job} in a script. */
public final class ParentJob extends AbstractMeta {
    private final JobVariables variables;
    private final Optional<Caller.CallingEntry> above;
    private final ScriptDatabases databases;
    private final Log log;

    public ParentJob(
            Document job,
            JobVariables variables,
            Optional<Caller.CallingEntry> above,
            ScriptDatabases databases,
            Log log) {
        super(job, new ScriptVariables(current(job, variables), Optional.of(variables)), databases, log);
        this.variables = variables;
        this.above = above;
        this.databases = databases;
        this.log = log;
    }

    /** The job of an entry; null if there is none. */
    public static ParentJob of(Optional<Caller.CallingEntry> entry, ScriptDatabases databases, Log log) {
        return entry.map(calling -> new ParentJob(calling.job(), calling.variables(), calling.above(), databases, log))
                .orElse(null);
    }

    private static Environment current(Document job, JobVariables variables) {
        return new Environment() {
            @Override
            public Document document() {
                return job;
            }

            @Override
            public Variables variables() {
                return variables.current();
            }
        };
    }

    public String getJobname() {
        return getName();
    }

    public ParentJob getJobMeta() {
        return this;
    }

    public ParentJob getParentJob() {
        return of(above, databases, log);
    }

    @Override
    public void setVariable(String variable, String value) {
        variables.set(variable, Optional.ofNullable(value).map(FieldTemplates.unnoted(variables.current())::marked), 0);
    }
}

package org.pentaho.di.core.variables;

import dev.ladle.engine.log.Log;
import dev.ladle.steps.script.ScriptVariables;
import java.util.Objects;
import org.pentaho.di.core.Const;
import org.pentaho.di.core.logging.LogChannel;

/** What a step, a transformation and a job have in common for a script: variables and a log. */
public class VariableSpace extends LogChannel {
    private final ScriptVariables variables;

    public VariableSpace(ScriptVariables variables, Log log) {
        super(log);
        this.variables = variables;
    }

    public String getVariable(String name) {
        return getVariable(name, null);
    }

    public String getVariable(String name, String otherwise) {
        return variables.get(name).orElse(otherwise);
    }

    public void setVariable(String name, String value) {
        variables.set(name, Objects.toString(value, ""));
    }

    public String environmentSubstitute(String text) {
        return text == null ? null : variables.expand(text);
    }

    public boolean getBooleanValueOfVariable(String name, boolean otherwise) {
        return Const.isEmpty(getVariable(name)) ? otherwise : getVariable(name).matches("(?i)y|yes|true|1");
    }

    public String[] listVariables() {
        return scriptVariables().all().all().keySet().toArray(String[]::new);
    }

    public ScriptVariables scriptVariables() {
        return variables;
    }
}

package org.pentaho.di.base;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.script.ScriptDatabases;
import dev.ladle.steps.script.ScriptVariables;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.pentaho.di.core.Const;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.variables.VariableSpace;

/** What the descriptions of a transformation and a job have in common. */
public abstract class AbstractMeta extends VariableSpace {
    private final Document document;
    private final ScriptDatabases databases;

    protected AbstractMeta(Document document, ScriptVariables variables, ScriptDatabases databases, Log log) {
        super(variables, log);
        this.document = document;
        this.databases = databases;
    }

    /** For a description that the code has loaded, and that no run has given variables yet. */
    protected AbstractMeta(Document document) {
        this(document, new ScriptVariables(unplaced(document), Optional.empty()), new ScriptDatabases(), Log.SILENT);
    }

    protected static Environment unplaced(Document document) {
        return Environment.of(document, Variables.NONE);
    }

    public String getName() {
        return document.name();
    }

    public String getDescription() {
        return Const.NVL(document.description(), null);
    }

    public String getFilename() {
        return document.file().map(Path::toString).orElse(null);
    }

    public String[] listParameters() {
        return document.parameters().stream().map(Parameter::name).toArray(String[]::new);
    }

    public String getParameterValue(String name) {
        return getVariable(name);
    }

    public void setParameterValue(String name, String value) {
        setVariable(name, value);
    }

    /** A parameter is a variable as soon as it is set. */
    public void activateParameters() {}

    public List<DatabaseMeta> getDatabases() {
        return DatabaseMeta.all(scriptVariables(), databases);
    }

    public int nrDatabases() {
        return getDatabases().size();
    }

    public DatabaseMeta getDatabase(int index) {
        return getDatabases().get(index);
    }

    /** Null if there is none of that name. */
    public DatabaseMeta findDatabase(String name) {
        return getDatabases().stream()
                .filter(database -> database.getName().equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }
}

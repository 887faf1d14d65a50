package org.pentaho.di.trans;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.step.StepContext;
import dev.ladle.steps.script.StepRows;
import java.io.PrintWriter;
import org.pentaho.di.core.variables.VariableSpace;

/** The running transformation, and its description too. */
public final class Trans extends VariableSpace {
    private final StepContext context;

    public Trans(StepRows rows) {
        super(rows.variables(), rows.context().log());
        this.context = rows.context();
    }

    public String getName() {
        return context.transformation().name();
    }

    public Trans getTransMeta() {
        return this;
    }

    public String getParameterValue(String name) {
        return getVariable(name);
    }

    public boolean isPreview() {
        return context.isPreview();
    }

    public void stopAll() {
        context.stopRun(false);
    }

    public PrintWriter getServletPrintWriter() {
        return new PrintWriter(context.servletOutput(), true, UTF_8);
    }
}

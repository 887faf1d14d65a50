package org.pentaho.di.trans;

import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.script.ScriptVariables;
import java.io.StringWriter;
import java.util.Optional;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.core.variables.VariableSpace;
import org.w3c.dom.Node;

/** A transformation's description: that of the running one, or one that code has loaded for a {@link Trans}. */
public final class TransMeta extends VariableSpace {
    public static final String XML_TAG = "transformation";

    final Transformation document;
    final ScriptVariables variables;

    public TransMeta(String file) {
        this(Flows.inFiles()
                .plan(new FlowReference(false, file, "", "", ".ktr"), unplaced(Transformation.empty("")))
                .transformation());
    }

    /** The second argument is Kettle's repository, which code never has here. */
    public TransMeta(Node transformation, Object unusedRepository) throws KettleException {
        this(Transformation.parse(text(transformation)));
    }

    private TransMeta(Transformation document) {
        this(document, new ScriptVariables(unplaced(document), Optional.empty()), Log.SILENT);
    }

    TransMeta(Transformation document, ScriptVariables variables, Log log) {
        super(variables, log);
        this.document = document;
        this.variables = variables;
    }

    public String getName() {
        return document.name();
    }

    public String[] getStepNames() {
        return document.steps().stream().map(StepNode::name).toArray(String[]::new);
    }

    public String getParameterValue(String name) {
        return getVariable(name);
    }

    public void setParameterValue(String name, String value) {
        setVariable(name, value);
    }

    private static Environment unplaced(Transformation document) {
        return Environment.of(document, Variables.NONE);
    }

    private static String text(Node node) throws KettleException {
        StringWriter xml = new StringWriter();
        try {
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(node), new StreamResult(xml));
        } catch (TransformerException e) {
            throw new KettleException("The node cannot be written as XML: " + e.getMessage(), e);
        }
        return xml.toString();
    }
}

package org.pentaho.di.trans;

import dev.ladle.engine.call.FlowReference;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.steps.script.StepRows;
import java.io.StringWriter;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.pentaho.di.base.AbstractMeta;
import org.pentaho.di.core.exception.KettleException;
import org.w3c.dom.Node;

/** A transformation's description: that of the running one, or one that code has loaded for a {@link Trans}. */
public final class TransMeta extends AbstractMeta {
    public static final String XML_TAG = "transformation";

    final Transformation document;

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
        super(document);
        this.document = document;
    }

    TransMeta(StepRows rows) {
        super(
                rows.context().transformation(),
                rows.variables(),
                rows.databases(),
                rows.context().log());
        this.document = rows.context().transformation();
    }

    public String[] getStepNames() {
        return document.steps().stream().map(StepNode::name).toArray(String[]::new);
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

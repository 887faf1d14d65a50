package dev.ladle.steps.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.net.URLEncoder;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.transform.TransformerConfigurationException;
import javax.xml.transform.TransformerFactory;

public enum XsltProcessor implements AnnotatedChoice {
    @Option(code = "JAXP", label = "Java's own (XSLT 1.0)")
    JAXP,
    @Option(code = "SAXON", label = "Saxon (XSLT 1.0 to 3.0)")
    SAXON;

    TransformerFactory factory() throws TransformerConfigurationException {
        return this == SAXON ? Saxon.factory() : builtIn();
    }

    private static TransformerFactory builtIn() throws TransformerConfigurationException {
        TransformerFactory factory = TransformerFactory.newDefaultInstance();
        factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        // Ordinary stylesheets exceed the JDK's limits on the size of an expression.
        for (String limit : List.of("xpathExprGrpLimit", "xpathExprOpLimit", "xpathTotalOpLimit")) {
            factory.setAttribute("jdk.xml." + limit, "0");
        }
        return factory;
    }

    /** A class of its own, so that the library loads only when it is chosen. */
    private static final class Saxon {
        static TransformerFactory factory() {
            TransformerFactory factory = new net.sf.saxon.TransformerFactoryImpl();
            factory.setAttribute("http://saxon.sf.net/feature/allowedProtocols", "file");
            for (String feature : XmlSource.FETCHING_FEATURES) {
                factory.setAttribute(
                        "http://saxon.sf.net/feature/parserFeature?uri=" + URLEncoder.encode(feature, UTF_8), false);
            }
            return factory;
        }
    }
}

package dev.ladle.steps.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import javax.xml.transform.ErrorListener;
import javax.xml.transform.Source;
import javax.xml.transform.Templates;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.stream.StreamResult;
import net.sf.saxon.Configuration;
import net.sf.saxon.TransformerFactoryImpl;
import net.sf.saxon.event.ProxyReceiver;
import net.sf.saxon.lib.SerializerFactory;
import net.sf.saxon.serialize.XMLEmitter;
import net.sf.saxon.serialize.XMLIndenter;
import net.sf.saxon.trans.XPathException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;

/** A compiled XSLT stylesheet, which threads may share. It may include and read local files only. */
public final class Stylesheet {
    private final Templates templates;
    private final Log log;

    private Stylesheet(Templates templates, Log log) {
        this.templates = templates;
        this.log = log;
    }

    /** Warnings and the stylesheet's messages go to the log. */
    public static Stylesheet compile(XmlSource xsl, Log log) {
        Problems problems = new Problems(log);
        try {
            TransformerFactory factory = factory();
            factory.setErrorListener(problems);
            factory.setURIResolver(Stylesheet::localFile);
            return new Stylesheet(factory.newTemplates(xsl.sax()), log);
        } catch (TransformerException e) {
            throw new LadleException("Cannot read the stylesheet in " + xsl + ": " + problems.first(e), e);
        }
    }

    /** The output properties are those of {@code xsl:output}, and come before the stylesheet's own. */
    public void transform(
            XmlSource xml, Map<String, ?> parameters, Map<String, String> outputProperties, StreamResult target) {
        Problems problems = new Problems(log);
        try {
            Transformer transformer = templates.newTransformer();
            transformer.setErrorListener(problems);
            transformer.setURIResolver(Stylesheet::localFile);
            parameters.forEach(transformer::setParameter);
            outputProperties.forEach(transformer::setOutputProperty);
            defaultToHtml4(transformer);
            transformer.transform(xml.sax(), target);
        } catch (TransformerException | IllegalArgumentException e) {
            throw new LadleException("Cannot transform " + xml + ": " + problems.first(e), e);
        } catch (StackOverflowError e) {
            throw new LadleException("Cannot transform " + xml + ": the templates call each other too deeply.", e);
        }
    }

    private static TransformerFactory factory() {
        TransformerFactoryImpl factory = new TransformerFactoryImpl();
        factory.getConfiguration().setSerializerFactory(new WithoutLastLineEnd(factory.getConfiguration()));
        factory.setAttribute("http://saxon.sf.net/feature/allowedProtocols", "file");
        for (String feature : XmlSource.FETCHING_FEATURES) {
            factory.setAttribute(
                    "http://saxon.sf.net/feature/parserFeature?uri=" + URLEncoder.encode(feature, UTF_8), false);
        }
        return factory;
    }

    /** Kettle's Saxon is older than HTML 5, and so adds no DOCTYPE of its own. */
    private static void defaultToHtml4(Transformer transformer) {
        Properties output = transformer.getOutputProperties();
        if (!output.containsKey("html-version")
                && !output.getProperty("version", "").startsWith("5")) {
            transformer.setOutputProperty("html-version", "4.0");
        }
    }

    private static Source localFile(String reference, @Nullable String base) throws TransformerException {
        URI from = base == null || base.isEmpty() ? Path.of("").toUri() : URI.create(base);
        URI file = reference.isEmpty() ? from : from.resolve(reference.replace(" ", "%20"));
        if (!"file".equalsIgnoreCase(file.getScheme()) || file.getAuthority() != null) {
            throw new TransformerException("'" + reference + "' is not a file of this machine.");
        }
        return XmlSource.sax(new InputSource(file.toString()));
    }

    /** Indented XML ends with its last tag, as in Kettle. */
    private static final class WithoutLastLineEnd extends SerializerFactory {
        WithoutLastLineEnd(Configuration configuration) {
            super(configuration);
        }

        @Override
        protected ProxyReceiver newXMLIndenter(XMLEmitter next, Properties output) {
            XMLIndenter indenter = new XMLIndenter(next) {
                @Override
                public void endDocument() throws XPathException {
                    next.endDocument();
                }
            };
            indenter.setOutputProperties(output);
            return indenter;
        }
    }

    /** What the processor throws at the end says less than the first error that it reported. */
    private static final class Problems implements ErrorListener {
        private final Log log;
        private final List<TransformerException> errors = new ArrayList<>();

        Problems(Log log) {
            this.log = log;
        }

        String first(Exception thrown) {
            return XmlSource.describe(errors.isEmpty() ? thrown : errors.getFirst());
        }

        @Override
        public void warning(TransformerException warning) {
            log.basic(XmlSource.describe(warning));
        }

        @Override
        public void error(TransformerException error) throws TransformerException {
            fatalError(error);
        }

        @Override
        public void fatalError(TransformerException error) throws TransformerException {
            errors.add(error);
            throw error;
        }
    }
}

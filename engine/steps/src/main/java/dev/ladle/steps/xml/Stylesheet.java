package dev.ladle.steps.xml;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.log.Log;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.transform.ErrorListener;
import javax.xml.transform.Source;
import javax.xml.transform.Templates;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.stream.StreamResult;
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
    public static Stylesheet compile(XmlSource xsl, XsltProcessor processor, Log log) {
        Problems problems = new Problems(log);
        try {
            TransformerFactory factory = processor.factory();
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
            transformer.transform(xml.sax(), target);
        } catch (TransformerException | IllegalArgumentException e) {
            throw new LadleException("Cannot transform " + xml + ": " + problems.first(e), e);
        } catch (StackOverflowError e) {
            throw new LadleException("Cannot transform " + xml + ": the templates call each other too deeply.", e);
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

    /** What a processor throws at the end says less than the first error that it reported. */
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

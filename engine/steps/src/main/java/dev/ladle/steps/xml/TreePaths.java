package dev.ladle.steps.xml;

import dev.ladle.engine.LadleException;
import dev.ladle.steps.documents.DocumentRows;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import net.sf.saxon.lib.Feature;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.QName;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.XPathCompiler;
import net.sf.saxon.s9api.XPathSelector;
import net.sf.saxon.s9api.XdmAtomicValue;
import net.sf.saxon.s9api.XdmItem;
import net.sf.saxon.s9api.XdmNode;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;

/** Evaluates any XPath on a whole document in memory. Saxon does it, as the JDK's XPath walks the document per row. */
final class TreePaths implements XmlPaths.Reading {
    private static final int HEAP_PER_BYTE = 4;
    private static final Pattern TOKEN = Pattern.compile("@_([^-]*+)-");

    private final Processor processor = new Processor(false);
    private final XmlPaths paths;
    private final XPathSelector loop;
    private final List<XPathSelector> selectors = new ArrayList<>();
    private final List<List<Integer>> tokensOf = new ArrayList<>();

    private TreePaths(XmlPaths paths) {
        this.paths = paths;
        processor.setConfigurationProperty(Feature.ALLOWED_PROTOCOLS, "none");
        processor.getUnderlyingConfiguration().setErrorReporterFactory(_ -> _ -> {});
        XPathCompiler compiler = processor.newXPathCompiler();
        compiler.setBackwardsCompatible(true);
        compiler.setAllowUndeclaredVariables(paths.usesTokens());
        loop = compile(compiler, paths.loop(), "The loop path");
        for (XmlPaths.Wanted field : paths.fields()) {
            tokensOf.add(new ArrayList<>());
            String path = paths.usesTokens()
                    ? TOKEN.matcher(field.path()).replaceAll(token -> variable(token.group(1)))
                    : field.path();
            selectors.add(compile(compiler, path, "The path of the field '" + field.name() + "'"));
        }
    }

    static XmlPaths.Reading compile(XmlPaths paths) {
        return new TreePaths(paths);
    }

    private static XPathSelector compile(XPathCompiler compiler, String path, String what) {
        try {
            return compiler.compile(WrittenNames.in(path)).load();
        } catch (SaxonApiException e) {
            throw new LadleException(what + ", " + path + ", is no valid XPath: " + e.getMessage(), e);
        }
    }

    /** A token becomes a variable, so that a value with quotes in it stays a value. */
    private String variable(String fieldName) {
        for (int field = 0; field < selectors.size(); field++) {
            if (paths.fields().get(field).name().equalsIgnoreCase(fieldName)) {
                tokensOf.getLast().add(field);
                return "(\\$field" + field + ")";
            }
        }
        throw new LadleException("The token @_" + fieldName + "- names no earlier field.");
    }

    @Override
    public void read(InputStream content, @Nullable String encoding, DocumentRows rows) throws IOException {
        InputSource input = new InputSource(rows.tree().counting(content, HEAP_PER_BYTE));
        input.setEncoding(encoding);
        try {
            loop.setContextItem(processor
                    .newDocumentBuilder()
                    .build(XmlSource.sax(input, paths.validates(), paths.ignoresComments())));
            for (XdmItem node : loop.evaluate()) {
                readRow(node, rows);
            }
        } catch (SaxonApiException e) {
            throw new IOException(XmlSource.describe(e));
        }
    }

    private void readRow(XdmItem node, DocumentRows rows) throws SaxonApiException {
        String[] values = new String[selectors.size()];
        for (int field = 0; field < values.length; field++) {
            XPathSelector selector = selectors.get(field);
            selector.setContextItem(node);
            for (int token : tokensOf.get(field)) {
                selector.setVariable(new QName("field" + token), new XdmAtomicValue(values[token]));
            }
            values[field] =
                    text(selector.evaluateSingle(), paths.fields().get(field).asMarkup());
            rows.setText(field, values[field].isEmpty() ? paths.nothing(field) : values[field]);
        }
        rows.endRow();
    }

    private String text(@Nullable XdmItem item, boolean asMarkup) {
        if (item == null) {
            return "";
        }
        if (asMarkup && item instanceof XdmNode node) {
            return new NodeMarkup().of(node);
        }
        // XPath 1.0 writes no exponents.
        return item instanceof XdmAtomicValue atom
                        && atom.getValue() instanceof Double number
                        && Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : item.getStringValue();
    }
}

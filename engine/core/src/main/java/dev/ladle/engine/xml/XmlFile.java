package dev.ladle.engine.xml;

import java.nio.charset.Charset;

/**
 * A whole XML text, equal to another when their bytes are.
 *
 * @param prolog all before the root: byte-order mark, declaration, comments
 */
public record XmlFile(String prolog, Element root, String epilog, Charset charset) {
    public static final int MOST_BYTES = 64 << 20;
    public static final int DEEPEST_NESTING = 400;

    public static XmlFile parse(String xml) {
        return XmlParser.parse(xml, "The text");
    }

    /** Errors call the file by its origin. */
    public static XmlFile read(byte[] bytes, String origin) {
        return XmlParser.parse(bytes, origin);
    }

    public XmlFile withRoot(Element changed) {
        return new XmlFile(prolog, changed, epilog, charset);
    }

    public String source() {
        return prolog + root.source() + epilog;
    }

    public byte[] bytes() {
        return Escaping.encode(source(), charset);
    }
}

package dev.ladle.engine.function;

import dev.ladle.engine.value.ValueType;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.EntityArrays;
import org.apache.commons.text.translate.LookupTranslator;
import org.apache.commons.text.translate.NumericEntityEscaper;

/** Makes Strings safe to write into XML, HTML and SQL, and reads them back. Escaped XML and HTML are ASCII. */
public final class Escaping {
    private static final int LAST_ASCII = 0x7F;

    private Escaping() {}

    public static Expression escapeXml(Expression text) {
        return translate(
                text,
                new LookupTranslator(EntityArrays.BASIC_ESCAPE)
                        .with(new LookupTranslator(EntityArrays.APOS_ESCAPE), NumericEntityEscaper.above(LAST_ASCII)));
    }

    public static Expression unescapeXml(Expression text) {
        return translate(text, StringEscapeUtils.UNESCAPE_XML);
    }

    public static Expression escapeHtml(Expression text) {
        return translate(text, StringEscapeUtils.ESCAPE_HTML4.with(NumericEntityEscaper.above(LAST_ASCII)));
    }

    public static Expression unescapeHtml(Expression text) {
        return translate(text, StringEscapeUtils.UNESCAPE_HTML4);
    }

    /** Doubles single quotes. */
    public static Expression escapeSql(Expression text) {
        return Boxed.ofText(ValueType.STRING, text, value -> value.replace("'", "''"));
    }

    /** A text that holds the end of a CDATA section is spread over two. */
    public static Expression cdata(Expression text) {
        return Boxed.ofText(
                ValueType.STRING, text, value -> "<![CDATA[" + value.replace("]]>", "]]]]><![CDATA[>") + "]]>");
    }

    private static Expression translate(Expression text, CharSequenceTranslator translator) {
        return Boxed.ofText(ValueType.STRING, text, value -> {
            try {
                return translator.translate(value);
            } catch (IllegalArgumentException e) {
                throw new BadArgument(0, "refers to a character that does not exist");
            }
        });
    }
}

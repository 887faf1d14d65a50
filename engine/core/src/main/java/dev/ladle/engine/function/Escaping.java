package dev.ladle.engine.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.value.TextColumn;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.translate.CharSequenceTranslator;
import org.apache.commons.text.translate.EntityArrays;
import org.apache.commons.text.translate.LookupTranslator;
import org.apache.commons.text.translate.NumericEntityEscaper;

/** Makes Strings safe to write into XML, HTML and SQL, and reads them back. Escaped XML and HTML are ASCII. */
public final class Escaping {
    private static final int LAST_ASCII = 0x7F;

    private static final CharacterMapping XML = new CharacterMapping(new LookupTranslator(EntityArrays.BASIC_ESCAPE)
            .with(new LookupTranslator(EntityArrays.APOS_ESCAPE), NumericEntityEscaper.above(LAST_ASCII))::translate);
    private static final CharacterMapping HTML = new CharacterMapping(
            StringEscapeUtils.ESCAPE_HTML4.with(NumericEntityEscaper.above(LAST_ASCII))::translate);
    private static final CharacterMapping SQL = new CharacterMapping(text -> text.replace("'", "''"));
    private static final byte[] AMPERSAND = {'&'};
    private static final byte[] CDATA_START = "<![CDATA[".getBytes(UTF_8);
    private static final byte[] CDATA_END = "]]>".getBytes(UTF_8);

    private Escaping() {}

    public static Expression escapeXml(Expression text) {
        return XML.applyTo(text);
    }

    public static Expression unescapeXml(Expression text) {
        return unescape(text, StringEscapeUtils.UNESCAPE_XML);
    }

    public static Expression escapeHtml(Expression text) {
        return HTML.applyTo(text);
    }

    public static Expression unescapeHtml(Expression text) {
        return unescape(text, StringEscapeUtils.UNESCAPE_HTML4);
    }

    /** Doubles single quotes. */
    public static Expression escapeSql(Expression text) {
        return SQL.applyTo(text);
    }

    /** A text that holds the end of a CDATA section is spread over two. */
    public static Expression cdata(Expression text) {
        Boxed.Shortcut wrapping = (texts, row, results) -> {
            if (holds(texts, row, CDATA_END)) {
                return false;
            }
            results.addPart(CDATA_START, 0, CDATA_START.length);
            results.addPart(texts.data(), texts.starts()[row], texts.ends()[row]);
            results.addBytes(CDATA_END, 0, CDATA_END.length);
            return true;
        };
        return Boxed.rewriting(text, wrapping, value -> "<![CDATA[" + value.replace("]]>", "]]]]><![CDATA[>") + "]]>");
    }

    private static boolean holds(TextColumn texts, int row, byte[] part) {
        return Splitting.indexOf(texts.data(), texts.starts()[row], texts.ends()[row], part) < texts.ends()[row];
    }

    private static Expression unescape(Expression text, CharSequenceTranslator translator) {
        Boxed.Shortcut withoutEntities = (texts, row, results) -> {
            if (holds(texts, row, AMPERSAND)) {
                return false;
            }
            results.addFrom(texts, row);
            return true;
        };
        return Boxed.rewriting(text, withoutEntities, value -> {
            try {
                return translator.translate(value);
            } catch (IllegalArgumentException e) {
                throw new BadArgument(0, "refers to a character that does not exist");
            }
        });
    }
}

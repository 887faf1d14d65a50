package dev.ladle.steps.xml;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes names and values as XML, spelled as Kettle's steps spell them. One thread at a time may use it. */
public final class XmlMarkup {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_.:\u00B7-]*");

    private final StringBuilder markup = new StringBuilder();
    private final @Nullable CharsetEncoder narrowEncoder;
    private final boolean forFile;

    private XmlMarkup(Charset charset, boolean forFile) {
        narrowEncoder = charset.name().startsWith("UTF-") ? null : charset.newEncoder();
        this.forFile = forFile;
    }

    public static XmlMarkup forFile(Charset charset) {
        return new XmlMarkup(charset, true);
    }

    public static XmlMarkup forField(Charset charset) {
        return new XmlMarkup(charset, false);
    }

    public static String requireName(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new LadleException(
                    "'" + name
                            + "' cannot name an XML element or attribute. Use letters, digits, - and _, and start with a letter.");
        }
        return name;
    }

    public XmlMarkup declaration(Charset charset) {
        return raw((forFile ? "<?xml version='1.0' encoding='%s'?>\n" : "<?xml version=\"1.0\" encoding=\"%s\"?>")
                .formatted(charset.name()));
    }

    public XmlMarkup raw(String text) {
        markup.append(text);
        return this;
    }

    public XmlMarkup attribute(String name, String value) {
        return raw(" ").raw(name).raw("=\"").escaped(value, true).raw("\"");
    }

    public XmlMarkup text(String value) {
        return escaped(value, false);
    }

    public XmlMarkup end(String name) {
        return raw("</").raw(name).raw(">");
    }

    /** What has been written since the last call. */
    public String take() {
        String text = markup.toString();
        markup.setLength(0);
        return text;
    }

    private XmlMarkup escaped(String value, boolean inAttribute) {
        for (int at = 0; at < value.length(); ) {
            int code = value.codePointAt(at);
            switch (code) {
                case '&' -> raw("&amp;");
                case '<' -> raw("&lt;");
                case '>' -> raw(forFile && (inAttribute || (at > 0 && value.charAt(at - 1) != ']')) ? ">" : "&gt;");
                case '"' -> raw(!inAttribute ? "\"" : forFile ? "&quot;" : "&#34;");
                case '\r' -> raw(forFile ? "&#xd;" : "&#xD;");
                case '\n' -> raw(!inAttribute ? "\n" : forFile ? "&#xa;" : "&#xA;");
                case '\t' -> raw(inAttribute ? "&#x9;" : "\t");
                default -> character(code);
            }
            at += Character.charCount(code);
        }
        return this;
    }

    private void character(int code) {
        if (!isAllowed(code)) {
            throw new LadleException(refusal(code));
        }
        if (code < 0x80 || narrowEncoder == null || narrowEncoder.canEncode(Character.toString(code))) {
            markup.appendCodePoint(code);
        } else {
            markup.append("&#x").append(Integer.toHexString(code)).append(';');
        }
    }

    /** The field's values as text. Those that XML cannot hold are noted, and come out null. */
    public static @Nullable String[] texts(Batch rows, int column, Converter formatter, RowErrors errors) {
        TextColumn formatted = (TextColumn) formatter.convert(rows.column(column, errors), errors);
        @Nullable String[] texts = new String[rows.size()];
        for (int row = 0; row < texts.length; row++) {
            String text = formatted.isNull(row) ? null : formatted.string(row);
            for (int at = 0; text != null && at < text.length(); at++) {
                if (!isAllowed(text.charAt(at))) {
                    errors.add(row, rows.schema().field(column).name(), refusal(text.charAt(at)));
                    text = null;
                }
            }
            texts[row] = text;
        }
        return texts;
    }

    private static boolean isAllowed(int code) {
        return code < ' ' ? code == '\t' || code == '\n' || code == '\r' : code != 0xFFFE && code != 0xFFFF;
    }

    private static String refusal(int code) {
        return "XML cannot hold the character U+%04X".formatted(code);
    }
}

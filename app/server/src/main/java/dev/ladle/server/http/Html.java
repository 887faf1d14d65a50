package dev.ladle.server.http;

import org.eclipse.jetty.util.StringUtil;

/** Text on its way into a page. */
public final class Html {
    private Html() {}

    /** Safe in an element and in a quoted attribute. */
    public static String escape(String text) {
        return StringUtil.sanitizeXmlString(text);
    }
}

package org.apache.commons.lang;

import dev.ladle.engine.function.Escaping;
import dev.ladle.steps.script.JavaValues;

/** Commons Lang 2's escaping, which Kettle's steps use too. */
public final class StringEscapeUtils {
    private StringEscapeUtils() {}

    public static String escapeXml(String text) {
        return text == null ? null : JavaValues.through(Escaping::escapeXml, text);
    }

    public static String unescapeXml(String text) {
        return text == null ? null : JavaValues.through(Escaping::unescapeXml, text);
    }

    public static String escapeHtml(String text) {
        return text == null ? null : JavaValues.through(Escaping::escapeHtml, text);
    }

    public static String unescapeHtml(String text) {
        return text == null ? null : JavaValues.through(Escaping::unescapeHtml, text);
    }

    public static String escapeSql(String text) {
        return text == null ? null : JavaValues.through(Escaping::escapeSql, text);
    }

    public static String escapeJava(String text) {
        return org.apache.commons.text.StringEscapeUtils.escapeJava(text);
    }

    public static String unescapeJava(String text) {
        return org.apache.commons.text.StringEscapeUtils.unescapeJava(text);
    }

    public static String escapeJavaScript(String text) {
        return org.apache.commons.text.StringEscapeUtils.escapeEcmaScript(text);
    }

    public static String escapeCsv(String text) {
        return org.apache.commons.text.StringEscapeUtils.escapeCsv(text);
    }
}

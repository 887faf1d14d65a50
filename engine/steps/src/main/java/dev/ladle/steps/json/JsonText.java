package dev.ladle.steps.json;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON as Kettle does: no white space, and slashes and typographic characters escaped. */
public final class JsonText {
    private JsonText() {}

    /** The value is a Map, a List, a Number, a Boolean or null; anything else is written as its text. */
    public static String of(@Nullable Object value) {
        StringBuilder json = new StringBuilder();
        append(json, value);
        return json.toString();
    }

    public static void append(StringBuilder json, @Nullable Object value) {
        switch (value) {
            case null -> json.append("null");
            case Double number when !Double.isFinite(number) -> json.append("null");
            case Number _, Boolean _ -> json.append(value);
            case Map<?, ?> members -> {
                String separator = "";
                json.append('{');
                for (Map.Entry<?, ?> member : members.entrySet()) {
                    quote(json.append(separator), String.valueOf(member.getKey()));
                    append(json.append(':'), member.getValue());
                    separator = ",";
                }
                json.append('}');
            }
            case List<?> items -> {
                json.append('[');
                for (int i = 0; i < items.size(); i++) {
                    append(json.append(i == 0 ? "" : ","), items.get(i));
                }
                json.append(']');
            }
            default -> quote(json, value.toString());
        }
    }

    private static void quote(StringBuilder json, String text) {
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '/') {
                json.append("\\/");
            } else if ((next >= 0x7F && next <= 0x9F) || (next >= 0x2000 && next <= 0x20FF)) {
                json.append("\\u%04X".formatted((int) next));
            } else {
                escape(json, next);
            }
        }
        json.append('"');
    }

    /** Adds a character inside double quotes, escaped only if JSON demands it. */
    public static void escape(StringBuilder json, char next) {
        int named = next > '\\' ? -1 : "\"\\\b\f\n\r\t".indexOf(next);
        if (named >= 0) {
            json.append('\\').append("\"\\bfnrt".charAt(named));
        } else if (next < ' ') {
            json.append("\\u%04X".formatted((int) next));
        } else {
            json.append(next);
        }
    }
}

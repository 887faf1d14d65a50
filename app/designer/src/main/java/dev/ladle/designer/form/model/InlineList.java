package dev.ladle.designer.form.model;

import dev.ladle.engine.settings.Property;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A short list inside a table's row, as the text of one cell: {@code a=b; c=d}. A backslash escapes those marks. */
final class InlineList {
    private InlineList() {}

    /** Lists of texts, and of records that hold only texts. */
    static boolean fits(Property list) {
        return list.shape() == Property.Shape.TEXTS
                || (list.shape() == Property.Shape.ROWS
                        && list.form().properties().stream().allMatch(part -> part.shape() == Property.Shape.TEXT));
    }

    static String show(Property list, List<?> items) {
        return items.stream()
                .map(item -> list.shape() == Property.Shape.TEXTS
                        ? escape(item)
                        : list.form().properties().stream()
                                .map(part -> escape(part.get(item)))
                                .collect(Collectors.joining("=")))
                .collect(Collectors.joining("; "));
    }

    static List<Object> read(Property list, String text) {
        List<Object> items = new ArrayList<>();
        for (String item : split(text, "; ?")) {
            if (!item.isEmpty() && list.shape() == Property.Shape.TEXTS) {
                items.add(unescape(item));
            } else if (!item.isEmpty()) {
                Iterator<String> parts = split(item, "=").iterator();
                items.add(list.form().create(_ -> parts.hasNext() ? unescape(parts.next()) : ""));
            }
        }
        return List.copyOf(items);
    }

    private static List<String> split(String text, String mark) {
        List<String> parts = new ArrayList<>();
        Matcher marks = Pattern.compile("\\\\.|(" + mark + ")").matcher(text);
        int from = 0;
        while (marks.find()) {
            if (marks.group(1) != null) {
                parts.add(text.substring(from, marks.start()));
                from = marks.end();
            }
        }
        parts.add(text.substring(from));
        return parts;
    }

    private static String escape(Object text) {
        return text.toString().replaceAll("[\\\\;=]", "\\\\$0");
    }

    private static String unescape(String text) {
        return text.replaceAll("\\\\([\\\\;=])", "$1");
    }
}

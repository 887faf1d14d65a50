package dev.ladle.server.pages;

import dev.ladle.picture.Picture;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jetty.util.StringUtil;

/** A piece of a page. Nothing makes one from a string without escaping it, so text cannot become markup. */
final class Html {
    static final Html NONE = new Html("");

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /** One after the other. A part is a piece, or a list, stream or optional of parts. Anything else is text. */
    static Html of(Object... parts) {
        StringBuilder out = new StringBuilder();
        Stream.of(parts).forEach(part -> append(part, out));
        return new Html(out.toString());
    }

    static Html when(boolean wanted, Object... parts) {
        return wanted ? of(parts) : NONE;
    }

    /** A picture escapes its own text. */
    static Html picture(Picture picture) {
        return new Html(picture.svg());
    }

    /** The only way to a script, which so never has content. */
    static Html script(Link source) {
        return new Html("<script defer src=\"" + escaped(source.toString()) + "\"></script>");
    }

    static Html element(Tag tag, Object... parts) {
        String name = spelled(tag);
        StringBuilder attributes = new StringBuilder();
        StringBuilder content = new StringBuilder();
        for (Object part : parts) {
            if (part instanceof Attribute.Value value) {
                value.text()
                        .ifPresent(
                                text -> attributes.append(" " + spelled(value.name()) + "=\"" + escaped(text) + "\""));
            } else {
                append(part, content);
            }
        }
        return new Html("<" + name + attributes + ">" + (tag.hasEnd() ? content + "</" + name + ">" : ""));
    }

    String asDocument() {
        return "<!DOCTYPE html>\n" + markup + "\n";
    }

    private static void append(Object part, StringBuilder out) {
        switch (part) {
            case Html html -> out.append(html.markup);
            case List<?> list -> list.forEach(each -> append(each, out));
            case Stream<?> stream -> stream.forEach(each -> append(each, out));
            case Optional<?> optional -> optional.ifPresent(each -> append(each, out));
            default -> out.append(escaped(part.toString()));
        }
    }

    private static String spelled(Enum<?> name) {
        return name.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String escaped(String text) {
        return StringUtil.sanitizeXmlString(text);
    }
}

package dev.ladle.server.pages;

import static dev.ladle.server.pages.Attribute.ARIA_LABEL;
import static dev.ladle.server.pages.Attribute.CLASS;
import static dev.ladle.server.pages.Attribute.DATA_CONFIRM;
import static dev.ladle.server.pages.Attribute.DATA_LIVE;
import static dev.ladle.server.pages.Attribute.DATA_THEN;
import static dev.ladle.server.pages.Attribute.ID;
import static dev.ladle.server.pages.Attribute.METHOD;
import static dev.ladle.server.pages.Attribute.SELECTED;
import static dev.ladle.server.pages.Attribute.TABINDEX;
import static dev.ladle.server.pages.Attribute.VALUE;
import static dev.ladle.server.pages.Tag.BUTTON;
import static dev.ladle.server.pages.Tag.DD;
import static dev.ladle.server.pages.Tag.DIV;
import static dev.ladle.server.pages.Tag.DL;
import static dev.ladle.server.pages.Tag.DT;
import static dev.ladle.server.pages.Tag.FORM;
import static dev.ladle.server.pages.Tag.H1;
import static dev.ladle.server.pages.Tag.H2;
import static dev.ladle.server.pages.Tag.LABEL;
import static dev.ladle.server.pages.Tag.OPTION;
import static dev.ladle.server.pages.Tag.P;
import static dev.ladle.server.pages.Tag.SECTION;
import static dev.ladle.server.pages.Tag.SPAN;

import dev.ladle.canvas.model.Tone;
import dev.ladle.picture.Figures;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What several pages show alike. */
final class Parts {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

    private Parts() {}

    static Html section(String heading, Object... content) {
        return SECTION.of(H2.of(heading), List.of(content));
    }

    /** The script keeps it up to date. */
    static Html live(String id, Object... content) {
        return DIV.of(ID.is(id), DATA_LIVE.on(), TABINDEX.is(-1), List.of(content));
    }

    static Html heading(String title, Object... beside) {
        return DIV.of(CLASS.is("heading"), H1.of(title), List.of(beside));
    }

    static Html facts(Object... facts) {
        return DL.of(CLASS.is("facts"), List.of(facts));
    }

    static Html fact(String name, Object... value) {
        return DIV.of(DT.of(name), DD.of(value));
    }

    static Html empty(String text) {
        return P.of(CLASS.is("box empty"), text);
    }

    static Html problem(String text) {
        return Html.when(!text.isEmpty(), P.of(CLASS.is("problem"), text));
    }

    static Html muted(Object text) {
        return SPAN.of(CLASS.is("muted"), text);
    }

    /** One line under a name. What does not fit is in its tooltip. */
    static Html detail(String text) {
        return Html.when(!text.isEmpty(), DIV.of(CLASS.is("detail"), Attribute.TITLE.is(text), text));
    }

    static Html state(Tone tone, String text) {
        return SPAN.of(CLASS.is("state " + tone.name().toLowerCase(Locale.ROOT)), text);
    }

    static Html count(long count) {
        return count == 0 ? muted(0) : Html.of(Figures.exact(count));
    }

    static String time(Instant time) {
        return time(time, ZoneId.systemDefault());
    }

    static String time(Instant time, ZoneId zone) {
        return TIME.format(time.atZone(zone));
    }

    static Html labelled(String label, Object... control) {
        return LABEL.of(SPAN.of(label), List.of(control));
    }

    static Html option(String value, String label, String chosen) {
        return OPTION.of(VALUE.is(value), SELECTED.on().when(value.equals(chosen)), label);
    }

    static Html post(Link target, Object... parts) {
        return FORM.of(Stream.concat(Stream.of(METHOD.is("post"), Attribute.action(target)), Stream.of(parts))
                .toArray());
    }

    /** A button that changes something. The subject tells it from its like in other rows. */
    static Html button(Link target, String label, String subject) {
        return post(target, BUTTON.of(ARIA_LABEL.is(label + " " + subject), label));
    }

    /** Asks first, and then goes to a page that is still there. */
    static Html removal(Link target, String subject, Optional<Link> then) {
        return post(
                target,
                DATA_CONFIRM.is("Remove " + subject + "?"),
                DATA_THEN.is(then.map(Link::toString).orElse("")).when(then.isPresent()),
                BUTTON.of(CLASS.is("removing"), ARIA_LABEL.is("Remove " + subject), "Remove"));
    }
}

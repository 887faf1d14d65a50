package dev.ladle.steps.mail;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The text of a mail: the user's own, which may be HTML, and then facts that never are. */
public final class MailText {
    private final StringBuilder text = new StringBuilder();
    private final boolean html;

    public MailText(String comment, MailStyle style) {
        html = style.html();
        if (!comment.isEmpty()) {
            text.append(comment).append("\n\n");
        }
    }

    public MailText heading(String title) {
        return line("").line(title).line("-".repeat(title.length()));
    }

    public MailText fact(String name, Object value) {
        return line(name + " : " + value);
    }

    public MailText date() {
        DateTimeFormatter format = DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss.SSS", Locale.ROOT);
        return line("").fact("Message date", format.format(ZonedDateTime.now(ZoneId.systemDefault())));
    }

    public MailText contact(String person, String phone) {
        return person.isEmpty() && phone.isEmpty()
                ? this
                : heading("Contact information")
                        .fact("Person to contact", person)
                        .fact("Telephone number", phone);
    }

    private MailText line(String line) {
        text.append(html ? line.replace("&", "&amp;").replace("<", "&lt;") + "<br>" : line)
                .append('\n');
        return this;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

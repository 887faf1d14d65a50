package dev.ladle.steps.utility;

import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.steps.files.EachRow;
import dev.ladle.steps.mail.Letter;
import dev.ladle.steps.mail.MailSecurity;
import dev.ladle.steps.mail.MailStyle;
import dev.ladle.steps.mail.MailText;
import dev.ladle.steps.mail.Postman;
import dev.ladle.steps.mail.RowAttachments;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

@Step(
        id = "Mail",
        title = "Mail",
        folder = Folder.UTILITY,
        help = "Sends a mail for each row.",
        inert = {"include_files", "filetypes"})
public record MailRows(
        @Setting(tag = "destination", label = "To field", kind = Kind.FIELD, required = true, tab = "Addresses")
        String to,

        @Setting(tag = "destinationCc", label = "Cc field", kind = Kind.FIELD)
        String cc,

        @Setting(tag = "destinationBCc", label = "Bcc field", kind = Kind.FIELD)
        String bcc,

        @Setting(tag = "replyto", label = "Sender's address field", kind = Kind.FIELD, required = true)
        String sender,

        @Setting(tag = "replytoname", label = "Sender's name field", kind = Kind.FIELD)
        String senderName,

        @Setting(tag = "replyToAddresses", label = "Reply-to field", kind = Kind.FIELD)
        String replyTo,

        @Setting(tag = "server", label = "SMTP server field", kind = Kind.FIELD, required = true, tab = "Server")
        String host,

        @Setting(tag = "port", label = "Port field", kind = Kind.FIELD)
        String port,

        @Setting(tag = "use_auth", label = "Log in") boolean logsIn,

        @Setting(tag = "auth_user", label = "User field", kind = Kind.FIELD, appliesIf = "logsIn", required = true)
        String user,

        @Setting(
                tag = "auth_password",
                label = "Name of the password field",
                kind = Kind.PASSWORD,
                appliesIf = "logsIn")
        String password,

        @Setting(tag = "", label = "Encryption") MailSecurity security,

        @Setting(tag = "subject", label = "Subject field", kind = Kind.FIELD, tab = "Message")
        String subject,

        @Setting(tag = "comment", label = "Message field", kind = Kind.FIELD)
        String comment,

        @Setting(tag = "include_date", label = "Add the date")
        boolean dated,

        @Setting(tag = "only_comment", label = "Leave out the transformation's name and the contact")
        boolean bare,

        @Setting(tag = "contact_person", label = "Contact person field", kind = Kind.FIELD, appliesIf = "!bare")
        String contact,

        @Setting(tag = "contact_phone", label = "Contact phone field", kind = Kind.FIELD, appliesIf = "!bare")
        String phone,

        @Setting(tag = "", label = "Style", tab = "Style") MailStyle style,

        @Setting(tag = "", label = "Attachments", tab = "Attachments")
        RowAttachments attachments)
        implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) {
        String passwordField = Passwords.resolve(password, context.variables());
        List<String> read =
                new ArrayList<>(List.of(to, cc, bcc, sender, senderName, replyTo, host, port, subject, comment));
        read.addAll(logsIn ? List.of(user, passwordField) : List.of());
        read.addAll(bare ? List.of() : List.of(contact, phone));
        read.addAll(attachments.fields());
        Letter.People people = new Letter.People(sender, senderName, to, cc, bcc, replyTo);
        return EachRow.byName(context, "MAIL001", read, row -> {
            Postman postman = new Postman(row.apply(host), row.apply(port), security, context);
            if (logsIn) {
                postman.logInAs(row.apply(user), Passwords.reveal(row.apply(passwordField)));
            }
            postman.send(new Letter(
                    people.map(row), row.apply(subject), text(row, context), attachments.of(row, context), style));
        });
    }

    private String text(UnaryOperator<String> row, StepContext context) {
        MailText text = new MailText(row.apply(comment), style);
        if (!bare) {
            text.heading("Transformation")
                    .fact("Name", context.document().name())
                    .fact("Step", context.name())
                    .contact(row.apply(contact), row.apply(phone));
        }
        return (dated ? text.date() : text).toString();
    }
}

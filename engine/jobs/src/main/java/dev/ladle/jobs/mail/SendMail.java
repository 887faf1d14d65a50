package dev.ladle.jobs.mail;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.mail.Attachment;
import dev.ladle.steps.mail.Letter;
import dev.ladle.steps.mail.MailSecurity;
import dev.ladle.steps.mail.MailStyle;
import dev.ladle.steps.mail.MailText;
import dev.ladle.steps.mail.Postman;
import java.util.ArrayList;
import java.util.List;

@Entry(
        id = "MAIL",
        title = "Mail",
        folder = EntryFolder.MAIL,
        help = "Sends a mail, with the result's files and the job's log if asked.")
public record SendMail(
        @Setting(
                tag = "destination",
                label = "To",
                help = "Addresses, separated by spaces or commas.",
                kind = Kind.VARIABLE_TEXT,
                tab = "Addresses")
        String to,

        @Setting(tag = "destinationCc", label = "Cc", kind = Kind.VARIABLE_TEXT)
        String cc,

        @Setting(tag = "destinationBCc", label = "Bcc", kind = Kind.VARIABLE_TEXT)
        String bcc,

        @Setting(tag = "replyto", label = "Sender's address", kind = Kind.VARIABLE_TEXT, required = true)
        String sender,

        @Setting(tag = "replytoname", label = "Sender's name", kind = Kind.VARIABLE_TEXT)
        String senderName,

        @Setting(tag = "replyToAddresses", label = "Reply to", kind = Kind.VARIABLE_TEXT)
        String replyTo,

        @Setting(tag = "server", label = "SMTP server", kind = Kind.VARIABLE_TEXT, required = true, tab = "Server")
        String host,

        @Setting(tag = "port", label = "Port", help = "25 if empty, or 465 with SSL.", kind = Kind.VARIABLE_TEXT)
        String port,

        @Setting(tag = "use_auth", label = "Log in") boolean logsIn,

        @Setting(tag = "auth_user", label = "User", kind = Kind.VARIABLE_TEXT, appliesIf = "logsIn")
        String user,

        @Setting(tag = "auth_password", label = "Password", kind = Kind.PASSWORD, appliesIf = "logsIn")
        String password,

        @Setting(tag = "", label = "Encryption") MailSecurity security,

        @Setting(tag = "subject", label = "Subject", kind = Kind.VARIABLE_TEXT, tab = "Message")
        String subject,

        @Setting(tag = "comment", label = "Message", help = "Variables are replaced.", kind = Kind.LONG_TEXT)
        String comment,

        @Setting(tag = "include_date", label = "Add the date")
        boolean dated,

        @Setting(tag = "only_comment", label = "Leave out the job's result and the contact")
        boolean bare,

        @Setting(tag = "contact_person", label = "Contact person", kind = Kind.VARIABLE_TEXT, appliesIf = "!bare")
        String contact,

        @Setting(tag = "contact_phone", label = "Contact phone", kind = Kind.VARIABLE_TEXT, appliesIf = "!bare")
        String phone,

        @Setting(tag = "", label = "Style", tab = "Style") MailStyle style,

        @Setting(tag = "include_files", label = "Attach the result's files", tab = "Attachments")
        boolean attaches,

        @Setting(
                tag = "filetypes/filetype",
                label = "Of these types",
                help = "GENERAL, LOG, ERRORLINE, ERROR or WARNING.",
                appliesIf = "attaches",
                suggestions = {"GENERAL", "LOG", "ERRORLINE", "ERROR", "WARNING"})
        List<String> fileTypes,

        @Setting(tag = Setting.LADLE, label = "Log") Extras extras,

        @Setting(tag = "zip_files", label = "Zip the attachments", section = "Archive")
        boolean zips,

        @Setting(tag = "zip_name", label = "Name of the archive", kind = Kind.VARIABLE_TEXT, appliesIf = "zips")
        String zipName)
        implements EntrySettings {

    public record Extras(
            @Setting(tag = "attach_log", label = "Attach the job's log", help = "Its recent lines, as job.log.")
            boolean attachesLog) {}

    @Override
    public boolean seesErrors() {
        return true;
    }

    @Override
    public Result run(EntryContext context, Result previous) {
        Postman postman = new Postman(context.expand(host), port, security, context);
        if (logsIn) {
            postman.logInAs(context.expand(user), Passwords.resolve(password, context.variables()));
        }
        Letter.People people = new Letter.People(sender, senderName, to, cc, bcc, replyTo).map(context::expand);
        postman.send(new Letter(
                people, context.expand(subject), text(previous, context), attachments(previous, context), style));
        return previous.succeeded();
    }

    private String text(Result previous, EntryContext context) {
        MailText text = new MailText(context.expand(comment), style);
        if (!bare) {
            text.heading("Job")
                    .fact("JobName", context.document().name())
                    .fact("JobEntry", context.name())
                    .heading("Previous results")
                    .fact("Errors", previous.errors())
                    .fact("Lines read", previous.lines().read())
                    .fact("Lines written", previous.lines().written())
                    .fact("Lines input", previous.lines().input())
                    .fact("Lines output", previous.lines().output())
                    .fact("Lines updated", previous.lines().updated())
                    .fact("Lines rejected", previous.lines().rejected())
                    .fact("Script exit status", previous.exitStatus())
                    .fact("Result", previous.success())
                    .contact(context.expand(contact), context.expand(phone));
        }
        return (dated ? text.date() : text).toString();
    }

    private List<Attachment> attachments(Result previous, EntryContext context) {
        List<Attachment> all = new ArrayList<>();
        for (ResultFile noted : previous.files()) {
            if (attaches && fileTypes.stream().anyMatch(noted.type().code()::equalsIgnoreCase)) {
                Location file = context.locate(noted.url());
                if (file.exists() && !file.isFolder()) {
                    all.add(Attachment.of(file));
                } else {
                    context.log().minimal("There is no file " + file + " to attach.");
                }
            }
        }
        if (extras.attachesLog()) {
            all.add(Attachment.of("job.log", context.logText()));
        }
        return zips ? Attachment.zipped(context.expand(zipName), all) : all;
    }
}

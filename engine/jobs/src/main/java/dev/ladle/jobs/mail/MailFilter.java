package dev.ladle.jobs.mail;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Option;
import java.util.Locale;

/** Which mails of a folder are taken. All the filters that are set must hold. */
public record MailFilter(
        @Setting(tag = "sendersearch", label = "The sender contains", kind = Kind.VARIABLE_TEXT)
        String sender,

        @Setting(tag = "nottermsendersearch", label = "Or rather does not", appliesIf = "sender")
        boolean notSender,

        @Setting(tag = "receipientsearch", label = "A recipient contains", kind = Kind.VARIABLE_TEXT)
        String recipient,

        @Setting(tag = "nottermreceipientsearch", label = "Or rather none does", appliesIf = "recipient")
        boolean notRecipient,

        @Setting(tag = "subjectsearch", label = "The subject contains", kind = Kind.VARIABLE_TEXT)
        String subject,

        @Setting(tag = "nottermsubjectsearch", label = "Or rather does not", appliesIf = "subject")
        boolean notSubject,

        @Setting(tag = "bodysearch", label = "The text contains", kind = Kind.VARIABLE_TEXT)
        String body,

        @Setting(tag = "nottermbodysearch", label = "Or rather does not", appliesIf = "body")
        boolean notBody,

        @Setting(tag = "conditionreceiveddate", label = "Received", help = "For IMAP, which compares whole days.")
        Period period,

        @Setting(
                tag = "receiveddate1",
                label = "Date",
                help = "As 2030-12-31 00:00:00",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "period=EQUAL|SMALLER|GREATER|BETWEEN",
                required = true)
        String date,

        @Setting(
                tag = "receiveddate2",
                label = "Last date",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "period=BETWEEN",
                required = true)
        String lastDate,

        @Setting(
                tag = "nottermreceiveddatesearch",
                label = "Or rather not then",
                appliesIf = "period=EQUAL|SMALLER|GREATER|BETWEEN")
        boolean notPeriod) {

    public enum Period implements AnnotatedChoice {
        @Option(code = "ignore", label = "At any time")
        IGNORE,
        @Option(code = "equal", label = "On")
        EQUAL,
        @Option(code = "smaller", label = "Before")
        SMALLER,
        @Option(code = "greater", label = "After")
        GREATER,
        @Option(code = "between", label = "Between")
        BETWEEN
    }

    public enum State implements Choice {
        ALL,
        NEW,
        OLD,
        READ,
        UNREAD,
        FLAGGED,
        NOT_FLAGGED,
        DRAFT,
        NOT_DRAFT,
        ANSWERED,
        NOT_ANSWERED;

        @Override
        public String code() {
            return "imaplist" + name().toLowerCase(Locale.ROOT).replace("_", "");
        }

        @Override
        public String label() {
            return name().charAt(0)
                    + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ') + " mails";
        }
    }
}

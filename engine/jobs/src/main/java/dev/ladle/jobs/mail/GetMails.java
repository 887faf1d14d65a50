package dev.ladle.jobs.mail;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.entry.Entry;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Option;
import dev.ladle.steps.remote.AfterTransfer;
import java.io.IOException;
import java.util.List;

@Entry(
        id = "GET_POP",
        title = "Get mails (POP3/IMAP)",
        folder = EntryFolder.MAIL,
        help = "Saves the mails of a mailbox and their attachments as files, or moves or deletes them.")
public record GetMails(
        @Setting(tag = "servername", label = "Server", kind = Kind.VARIABLE_TEXT, required = true, tab = "Server")
        String host,

        @Setting(tag = "protocol", label = "Protocol") Protocol protocol,

        @Setting(tag = "usessl", label = "Use SSL", help = "The server's certificate must be trusted.")
        boolean ssl,

        @Setting(
                tag = "sslport",
                label = "Port",
                help = "The protocol's usual one if empty.",
                kind = Kind.VARIABLE_TEXT)
        String port,

        @Setting(tag = "username", label = "User", kind = Kind.VARIABLE_TEXT, required = true)
        String user,

        @Setting(tag = "password", label = "Password", kind = Kind.PASSWORD)
        String password,

        @Setting(tag = "useproxy", label = "Act for another user", appliesIf = "protocol=IMAP")
        boolean actsForOther,

        @Setting(tag = "proxyusername", label = "That user", kind = Kind.VARIABLE_TEXT, appliesIf = "actsForOther")
        String otherUser,

        @Setting(tag = "retrievemails", label = "Get", appliesIf = "protocol=POP3", tab = "Mailbox")
        Amount amount,

        @Setting(tag = "firstmails", label = "How many", kind = Kind.VARIABLE_TEXT, appliesIf = "amount=FIRST")
        String mostByPop,

        @Setting(tag = "delete", label = "Delete each mail once it is saved", appliesIf = "protocol=POP3")
        boolean deletesByPop,

        @Setting(
                tag = "imapfolder",
                label = "Folder",
                help = "INBOX if empty.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "protocol=IMAP")
        String folder,

        @Setting(tag = "includesubfolders", label = "Include subfolders", appliesIf = "protocol=IMAP")
        boolean subfolders,

        @Setting(tag = "valueimaplist", label = "Get", appliesIf = "protocol=IMAP")
        MailFilter.State state,

        @Setting(
                tag = "imapfirstmails",
                label = "At most, of each folder",
                help = "0 gets all.",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "protocol=IMAP")
        String mostByImap,

        @Setting(tag = "actiontype", label = "Action") Action action,

        @Setting(tag = "aftergetimap", label = "Once a mail is saved", appliesIf = "protocol=IMAP")
        AfterTransfer afterImap,

        @Setting(
                tag = "movetoimapfolder",
                label = "Folder to move to",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "protocol=IMAP")
        String moveFolder,

        @Setting(tag = "createmovetofolder", label = "Create that folder", appliesIf = "moveFolder")
        boolean createMoveFolder,

        @Setting(tag = "", label = "Files", tab = "Files") MailFiles files,

        @Setting(tag = "", label = "Filters", tab = "Filters")
        MailFilter filter)
        implements EntrySettings {

    public enum Protocol implements AnnotatedChoice {
        @Option(code = "POP3", label = "POP3")
        POP3,
        @Option(code = "IMAP", label = "IMAP")
        IMAP,
        @Option(code = "MBOX", label = "MBOX (not supported)")
        MBOX
    }

    public enum Amount implements AnnotatedChoice {
        /** Older files ask for the unread ones with 1, which POP3 cannot tell apart. */
        @Option(
                code = "0",
                label = "All mails",
                aliases = {"1", "-1"})
        ALL,
        @Option(code = "2", label = "The first mails")
        FIRST
    }

    public enum Action implements Choice.Plain {
        GET,
        MOVE,
        DELETE
    }

    @Override
    public List<Finding> check() {
        if (protocol == Protocol.MBOX) {
            return List.of(Finding.unsupported("Protocol MBOX"));
        }
        if (protocol == Protocol.POP3 && action == Action.MOVE) {
            return List.of(Finding.unsupported("Action Move with POP3"));
        }
        return protocol == Protocol.POP3 && filter.period() != MailFilter.Period.IGNORE
                ? List.of(Finding.unsupported("The filter Received with POP3"))
                : List.of();
    }

    @Override
    public Result run(EntryContext context, Result previous) throws IOException {
        return previous.succeeded().withLines(new MailboxVisit(this, context).run());
    }

    boolean isImap() {
        return protocol == Protocol.IMAP;
    }

    AfterTransfer fate() {
        if (action != Action.GET) {
            return action == Action.MOVE ? AfterTransfer.MOVE : AfterTransfer.DELETE;
        }
        if (isImap()) {
            return afterImap;
        }
        return deletesByPop ? AfterTransfer.DELETE : AfterTransfer.KEEP;
    }

    long most(Environment environment) {
        String byPop = amount == Amount.FIRST ? mostByPop : "";
        long most = environment.wholeNumber("number of mails", isImap() ? mostByImap : byPop, 0);
        return most > 0 ? most : Long.MAX_VALUE;
    }
}

package dev.ladle.jobs.mail;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.database.Passwords;
import dev.ladle.engine.entry.EntryContext;
import dev.ladle.steps.mail.MailSessions;
import dev.ladle.steps.remote.AfterTransfer;
import dev.ladle.steps.remote.Servers;
import jakarta.mail.Flags;
import jakarta.mail.Folder;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Store;
import jakarta.mail.search.SearchTerm;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of {@link GetMails}. A mail is marked read, moved or deleted only once it is saved. */
final class MailboxVisit {
    private final GetMails settings;
    private final EntryContext context;
    private final SearchTerm search;
    private final @Nullable MailSaver saver;
    private long removed;

    MailboxVisit(GetMails settings, EntryContext context) throws IOException {
        this.settings = settings;
        this.context = context;
        search = new MailSearch(settings.filter(), settings.isImap() ? settings.state() : MailFilter.State.ALL, context)
                .term();
        saver = settings.action() == GetMails.Action.GET ? new MailSaver(settings.files(), context) : null;
    }

    Result.Lines run() throws IOException {
        String host = Servers.host(context.expand(settings.host()));
        try (Store store = store()) {
            store.connect(
                    host,
                    port(),
                    context.expand(settings.user()),
                    Passwords.resolve(settings.password(), context.variables()));
            Folder archive = settings.fate() == AfterTransfer.MOVE ? archive(store) : null;
            for (Folder folder : folders(store)) {
                boolean isArchive = archive != null && archive.getFullName().equals(folder.getFullName());
                if (!isArchive && (folder.getType() & Folder.HOLDS_MESSAGES) != 0) {
                    visit(folder, archive);
                }
            }
        } catch (MessagingException e) {
            throw new LadleException(
                    "Cannot get the mail from " + host + ":" + port() + ": " + MailSessions.describe(e), e);
        }
        boolean moved = settings.fate() == AfterTransfer.MOVE;
        return new Result.Lines(0, 0, 0, 0, moved ? removed : 0, 0, moved ? 0 : removed)
                .plus(saver == null ? Result.Lines.NONE : saver.lines());
    }

    private Store store() throws MessagingException {
        String protocol = settings.isImap() ? "imap" : "pop3";
        Map<String, Object> options =
                new HashMap<>(Map.of("peek", true, "fetchsize", 1 << 20, "filecache.enable", true));
        if (settings.isImap() && settings.actsForOther()) {
            options.put("sasl.enable", true);
            options.put("sasl.authorizationid", context.expand(settings.otherUser()));
        }
        return MailSessions.of(protocol, settings.ssl(), options).getStore(protocol);
    }

    private int port() {
        int plain = settings.isImap() ? 143 : 110;
        int encrypted = settings.isImap() ? 993 : 995;
        return Servers.port(settings.port(), settings.ssl() ? encrypted : plain, context);
    }

    private Folder archive(Store store) throws MessagingException {
        String name = context.expand(settings.moveFolder());
        if (name.isBlank()) {
            throw new LadleException("No folder to move the mails to is given.");
        }
        return folder(store, name, settings.createMoveFolder());
    }

    private List<Folder> folders(Store store) throws MessagingException {
        String name = settings.isImap() ? context.expand(settings.folder()) : "";
        Folder top = folder(store, name.isBlank() ? "INBOX" : name, false);
        return settings.isImap() && settings.subfolders()
                ? Stream.concat(Stream.of(top), Stream.of(top.list("*"))).toList()
                : List.of(top);
    }

    /** A slash separates folders, whatever the server uses. */
    private static Folder folder(Store store, String path, boolean create) throws MessagingException {
        Folder folder = store.getDefaultFolder();
        for (String name : path.split("/", -1)) {
            folder = name.isEmpty() ? folder : folder.getFolder(name);
        }
        if (!folder.exists() && !(create && folder.create(Folder.HOLDS_MESSAGES))) {
            throw new LadleException("The mailbox has no folder " + path);
        }
        return folder;
    }

    private void visit(Folder folder, @Nullable Folder archive) throws MessagingException, IOException {
        folder.open(Folder.READ_WRITE);
        try {
            Message[] found = folder.search(search);
            long count = Math.min(found.length, settings.most(context));
            for (int i = 0; i < count; i++) {
                context.checkpoint();
                take(found[i], i + 1, archive);
            }
            context.log().detailed("Took " + count + " mails from " + folder.getFullName());
        } finally {
            if (folder.isOpen()) {
                folder.close(removed > 0);
            }
        }
    }

    private void take(Message message, int number, @Nullable Folder archive) throws MessagingException, IOException {
        if (saver != null) {
            saver.save(message, number);
            message.setFlag(Flags.Flag.SEEN, true);
        }
        if (archive != null) {
            message.getFolder().copyMessages(new Message[] {message}, archive);
        }
        if (settings.fate() != AfterTransfer.KEEP) {
            message.setFlag(Flags.Flag.DELETED, true);
            removed++;
        }
    }
}

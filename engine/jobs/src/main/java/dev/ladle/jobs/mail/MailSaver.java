package dev.ladle.jobs.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.step.Environment;
import dev.ladle.jobs.files.Stamp;
import dev.ladle.steps.files.FileOperations;
import dev.ladle.steps.files.Wildcards;
import dev.ladle.steps.mail.FreeNames;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeUtility;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Saves mails and their attachments. It never replaces a file. */
final class MailSaver {
    private static final Pattern TIME = Pattern.compile("\\{SYS\\|(.*?)\\|}");
    private static final int DEEPEST_PART = 50;

    private final MailFiles settings;
    private final Environment environment;
    private final Predicate<String> wanted;
    private final Shelf mails;
    private final Shelf attachments;

    @FunctionalInterface
    private interface Content {
        void writeTo(OutputStream out) throws IOException, MessagingException;
    }

    private final class Shelf {
        private final Location folder;
        private final FreeNames names;
        private long saved;

        Shelf(String setting) throws IOException {
            Location place =
                    FileOperations.folder(environment.locate(environment.expand(setting)), settings.createFolders());
            folder = place;
            names = new FreeNames(name -> FileOperations.inside(place, name).exists());
        }

        void save(String name, Content content) throws IOException, MessagingException {
            try (PendingFile file =
                    FileOperations.inside(folder, names.take(name)).write()) {
                OutputStream buffered = new BufferedOutputStream(file);
                content.writeTo(buffered);
                buffered.flush();
                file.commit();
            }
            saved++;
        }
    }

    MailSaver(MailFiles settings, Environment environment) throws IOException {
        if (!settings.savesMails() && !settings.savesAttachments()) {
            throw new LadleException("Neither the mails nor their attachments are to be saved.");
        }
        this.settings = settings;
        this.environment = environment;
        wanted = Wildcards.including(environment.expandPattern(settings.wildcard()));
        mails = new Shelf(settings.folder());
        attachments = new Shelf(
                settings.savesAttachments() && settings.apart() ? settings.attachmentFolder() : settings.folder());
    }

    void save(Message message, int number) throws IOException, MessagingException {
        if (settings.savesMails()) {
            String name = environment.expand(settings.namePattern()).replace("#IdFile#", String.valueOf(number));
            mails.save(
                    TIME.matcher(name)
                            .replaceAll(mask -> Matcher.quoteReplacement(
                                    Stamp.text(requireNonNull(mask.group(1)), Instant.now(), environment))),
                    message::writeTo);
        }
        if (settings.savesAttachments()) {
            saveAttachments(message, 0);
        }
    }

    Result.Lines lines() {
        return new Result.Lines(0, 0, 0, mails.saved, 0, 0, 0, attachments.saved);
    }

    private void saveAttachments(Part part, int depth) throws IOException, MessagingException {
        if (depth > DEEPEST_PART) {
            throw new LadleException("A mail's parts are nested more than " + DEEPEST_PART + " deep.");
        }
        if (part.isMimeType("multipart/*") && part.getContent() instanceof Multipart parts) {
            for (int i = 0; i < parts.getCount(); i++) {
                saveAttachments(parts.getBodyPart(i), depth + 1);
            }
        } else if (part.getFileName() != null) {
            String name = harmless(MimeUtility.decodeText(part.getFileName()));
            if (wanted.test(name)) {
                attachments.save(name, out -> {
                    try (InputStream in = part.getInputStream()) {
                        in.transferTo(out);
                    }
                });
            }
        }
    }

    /** Anyone can send a mail, so a bad name is mended: refusing it would block the mailbox. */
    private static String harmless(String name) {
        String last = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
                .replaceAll("[\\p{Cntrl}:*?\"<>|]", "_");
        while (last.getBytes(UTF_8).length > 240) {
            last = last.substring(last.offsetByCodePoints(0, last.codePointCount(0, last.length()) / 4));
        }
        return last.matches("\\.*") ? "attachment" : last;
    }
}

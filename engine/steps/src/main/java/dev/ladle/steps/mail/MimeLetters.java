package dev.ladle.steps.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.text.Encodings;
import jakarta.activation.DataHandler;
import jakarta.mail.Message.RecipientType;
import jakarta.mail.MessagingException;
import jakarta.mail.Part;
import jakarta.mail.Session;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeBodyPart;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeMultipart;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLConnection;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a {@link Letter} into MIME. No text of the user's can begin a header. */
final class MimeLetters {
    private static final Pattern CONTROLS = Pattern.compile("\\p{Cntrl}+");
    private static final Pattern ADDRESS = Pattern.compile("(?:\"[^\"]*+\"|[^,;<>@\"])*+<[^>]*+>|[^ ,;]++");

    private MimeLetters() {}

    static MimeMessage compose(Letter letter, Session session, Environment environment)
            throws MessagingException, IOException {
        MimeMessage message = new MimeMessage(session);
        address(message, letter.people());
        message.setSubject(oneLine(letter.subject()), UTF_8.name());
        MailStyle style = letter.style();
        if (style.marked()) {
            message.setHeader(
                    "X-Priority",
                    switch (style.priority()) {
                        case HIGH -> "1";
                        case NORMAL -> "3";
                        case LOW -> "5";
                    });
            message.setHeader("Importance", style.importance().code());
            message.setHeader("Sensitivity", style.sensitivity().code());
        }
        MimeMultipart parts = new MimeMultipart(body(letter, environment));
        for (Attachment attachment : letter.attachments()) {
            parts.addBodyPart(part(attachment, Part.ATTACHMENT));
        }
        message.setContent(parts);
        message.saveChanges();
        return message;
    }

    private static void address(MimeMessage message, Letter.People people) throws MessagingException, IOException {
        InternetAddress[] senders = addresses(people.sender());
        if (senders.length != 1) {
            throw new LadleException("A mail needs one sender's address, and " + senders.length + " are given.");
        }
        if (!people.senderName().isBlank()) {
            senders[0].setPersonal(oneLine(people.senderName()), UTF_8.name());
        }
        message.setFrom(senders[0]);
        message.setRecipients(RecipientType.TO, addresses(people.to()));
        message.setRecipients(RecipientType.CC, addresses(people.cc()));
        message.setRecipients(RecipientType.BCC, addresses(people.bcc()));
        message.setReplyTo(addresses(people.replyTo()));
        if (message.getAllRecipients() == null) {
            throw new LadleException("The mail has no recipient.");
        }
    }

    private static InternetAddress[] addresses(String list) throws IOException {
        if (CONTROLS.matcher(list.strip()).find()) {
            throw new LadleException(
                    "The addresses '" + oneLine(list) + "' hold a line break or another control character.");
        }
        List<InternetAddress> addresses = new ArrayList<>();
        for (Matcher each = ADDRESS.matcher(list.strip()); each.find(); ) {
            try {
                InternetAddress address = new InternetAddress(each.group(), true);
                address.setPersonal(
                        address.getPersonal() == null ? null : oneLine(address.getPersonal()), UTF_8.name());
                addresses.add(address);
            } catch (AddressException e) {
                throw new LadleException("'" + each.group().strip() + "' is not a mail address: " + e.getMessage(), e);
            }
        }
        return addresses.toArray(InternetAddress[]::new);
    }

    /** The text, together with the images that it shows. */
    private static MimeBodyPart body(Letter letter, Environment environment) throws MessagingException {
        MailStyle style = letter.style();
        Charset chosen = Encodings.named(environment.expand(style.encoding()));
        MimeBodyPart text = new MimeBodyPart();
        Charset charset = chosen.newEncoder().canEncode(letter.text()) ? chosen : UTF_8;
        text.setText(letter.text(), charset.name(), style.html() ? "html" : "plain");
        MimeMultipart related = new MimeMultipart("related", text);
        for (MailStyle.Image image : style.images()) {
            String id = oneLine(environment.expand(image.id()));
            if (letter.text().contains("cid:" + id)) {
                MimeBodyPart part =
                        part(Attachment.of(environment.locate(environment.expand(image.file()))), Part.INLINE);
                part.setContentID("<" + id + ">");
                related.addBodyPart(part);
            }
        }
        if (related.getCount() == 1) {
            return text;
        }
        MimeBodyPart whole = new MimeBodyPart();
        whole.setContent(related);
        return whole;
    }

    private static MimeBodyPart part(Attachment attachment, String disposition) throws MessagingException {
        String name = oneLine(attachment.name());
        String guessed = URLConnection.guessContentTypeFromName(name);
        // The library would parse a message or a multipart instead of passing it on.
        String type =
                guessed == null || guessed.matches("(message|multipart)/.*") ? "application/octet-stream" : guessed;
        MimeBodyPart part = new MimeBodyPart();
        part.setDataHandler(new DataHandler(attachment, type) {
            @Override
            public void writeTo(OutputStream out) throws IOException {
                attachment.content().writeTo(out);
            }
        });
        part.setHeader("Content-Type", type);
        part.setHeader("Content-Transfer-Encoding", "base64");
        part.setDisposition(disposition);
        part.setFileName(name);
        return part;
    }

    private static String oneLine(String text) {
        return CONTROLS.matcher(text).replaceAll(" ");
    }
}

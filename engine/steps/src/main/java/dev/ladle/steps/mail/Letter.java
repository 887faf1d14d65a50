package dev.ladle.steps.mail;

import java.util.List;
import java.util.function.UnaryOperator;

/** A mail to be sent. Each list of addresses is one text, separated by spaces, commas or semicolons. */
public record Letter(People people, String subject, String text, List<Attachment> attachments, MailStyle style) {
    public record People(String sender, String senderName, String to, String cc, String bcc, String replyTo) {
        /** Turns settings into their values. */
        public People map(UnaryOperator<String> value) {
            return new People(
                    value.apply(sender),
                    value.apply(senderName),
                    value.apply(to),
                    value.apply(cc),
                    value.apply(bcc),
                    value.apply(replyTo));
        }
    }
}

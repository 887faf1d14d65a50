package dev.ladle.steps.mail;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Choice;
import dev.ladle.engine.value.Option;
import java.util.List;

/** How a mail is presented. Nest it with an empty tag. */
public record MailStyle(
        @Setting(tag = "use_HTML", label = "The message is HTML")
        boolean html,

        @Setting(tag = "encoding", label = "Encoding", kind = Kind.ENCODING, absent = "UTF-8")
        String encoding,

        @Setting(
                tag = "embeddedimages/embeddedimage",
                label = "Images",
                help = "The message shows one with <img src=\"cid:ID\">.",
                appliesIf = "html")
        List<Image> images,

        @Setting(tag = "use_Priority", label = "Mark the priority")
        boolean marked,

        @Setting(tag = "priority", label = "Priority", appliesIf = "marked")
        Level priority,

        @Setting(tag = "importance", label = "Importance", appliesIf = "marked")
        Level importance,

        @Setting(tag = "sensitivity", label = "Sensitivity", appliesIf = "marked")
        Sensitivity sensitivity) {

    public record Image(
            @Setting(tag = "image_name", label = "File", kind = Kind.INPUT_FILE, required = true)
            String file,

            @Setting(tag = "content_id", label = "ID", kind = Kind.VARIABLE_TEXT, required = true)
            String id) {}

    public enum Level implements Choice.Plain {
        NORMAL,
        LOW,
        HIGH
    }

    public enum Sensitivity implements AnnotatedChoice {
        @Option(code = "normal", label = "Normal")
        NORMAL,
        @Option(code = "personal", label = "Personal")
        PERSONAL,
        @Option(code = "private", label = "Private")
        PRIVATE,
        @Option(code = "company-confidential", label = "Confidential", aliases = "confidential")
        CONFIDENTIAL
    }
}

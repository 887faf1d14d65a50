package dev.ladle.jobs.mail;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.steps.files.Wildcards;

/** Where and how fetched mails are saved. */
public record MailFiles(
        @Setting(tag = "outputdirectory", label = "Local folder", kind = Kind.FOLDER)
        String folder,

        @Setting(tag = "createlocalfolder", label = "Create local folders")
        boolean createFolders,

        @Setting(tag = "savemessage", label = "Save each mail", absent = "Y")
        boolean savesMails,

        @Setting(
                tag = "filenamepattern",
                label = "Its file name",
                help = "#IdFile# is the mail's number, and {SYS|yyyyMMdd|} the time in that format.",
                kind = Kind.VARIABLE_TEXT,
                absent = "name_{SYS|hhmmss_MMddyyyy|}_#IdFile#.mail",
                appliesIf = "savesMails")
        String namePattern,

        @Setting(tag = "saveattachment", label = "Save the attachments", absent = "Y")
        boolean savesAttachments,

        @Setting(
                tag = "attachmentwildcard",
                label = "Wildcard",
                help = Wildcards.HELP,
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "savesAttachments")
        String wildcard,

        @Setting(
                tag = "usedifferentfolderforattachment",
                label = "In a folder of their own",
                appliesIf = "savesAttachments")
        boolean apart,

        @Setting(tag = "attachmentfolder", label = "That folder", kind = Kind.FOLDER, appliesIf = "apart")
        String attachmentFolder) {}

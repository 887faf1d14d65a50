package dev.ladle.steps.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.file.Location;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A file of a mail. Its content is streamed while the mail is sent. */
public record Attachment(String name, Content content) {
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static Attachment of(Location file) {
        FileOperations.existing(file);
        return new Attachment(file.name(), out -> {
            try (InputStream in = file.read()) {
                in.transferTo(out);
            }
        });
    }

    public static Attachment of(String name, String text) {
        return new Attachment(name, out -> out.write(text.getBytes(UTF_8)));
    }

    /** One archive of them all, or none if there are none. */
    public static List<Attachment> zipped(String name, List<Attachment> files) {
        String archive = name.isBlank() ? "files.zip" : name;
        return files.isEmpty() ? files : List.of(new Attachment(archive, out -> zip(files, out)));
    }

    private static void zip(List<Attachment> files, OutputStream out) throws IOException {
        // Not closed, since the rest of the mail follows.
        ZipOutputStream zip = new ZipOutputStream(out);
        FreeNames names = new FreeNames(_ -> false);
        for (Attachment file : files) {
            zip.putNextEntry(new ZipEntry(names.take(file.name)));
            file.content.writeTo(zip);
        }
        zip.finish();
    }
}

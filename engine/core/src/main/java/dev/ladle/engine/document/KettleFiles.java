package dev.ladle.engine.document;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.xml.XmlFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads and saves the files of Kettle 3 to 10. Every failure is a {@link LadleException} that names the file. */
public final class KettleFiles {
    private KettleFiles() {}

    public static Document read(Path file) {
        return document(readXml(file), file);
    }

    public static Transformation readTransformation(Path file) {
        if (read(file) instanceof Transformation transformation) {
            return transformation;
        }
        throw new LadleException(file + " is a job, not a transformation.");
    }

    /** Any of Kettle's XML files, such as shared.xml. */
    public static XmlFile readXml(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(XmlFile.MOST_BYTES + 1);
            return XmlFile.read(bytes, file.toString());
        } catch (IOException e) {
            throw new LadleException("Cannot read " + file + ": " + LadleException.describe(e), e);
        }
    }

    public static Document parse(String xml) {
        return of(XmlFile.parse(xml));
    }

    /** Replaces the file in one move, so a failure leaves the old one whole. */
    public static void save(Document document, Path file) {
        Secrets.saveThoseIn(document.root());
        try {
            AtomicFile.write(file, document.xml().bytes());
        } catch (IOException e) {
            throw new LadleException("Cannot save " + file + ": " + LadleException.describe(e), e);
        }
    }

    /** A document with no file. */
    public static Document of(XmlFile xml) {
        return document(xml, null);
    }

    private static Document document(XmlFile xml, @Nullable Path file) {
        if (xml.root().isNamed(Transformation.TAG)) {
            return new Transformation(xml, file);
        }
        if (xml.root().isNamed(Job.TAG)) {
            return new Job(xml, file);
        }
        throw new LadleException(
                (file == null ? "The text" : file) + " is neither a transformation nor a job: it starts with <"
                        + xml.root().name() + ">.");
    }
}

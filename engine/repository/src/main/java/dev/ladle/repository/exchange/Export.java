package dev.ladle.repository.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.edit.SetInfoTag;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Session;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Writes Kettle's repository XML: the newest revision of each flow, with its folder and the shared connections in it. */
public final class Export {
    private Export() {}

    /** Returns how many transformations and jobs are below the folder. The file is replaced only when all are written. */
    public static int write(Session session, ItemPath folder, Path file) {
        List<ItemPath> flows = session.repository().walk(folder).stream()
                .map(Item::path)
                .filter(path -> path.kind().isFlow())
                .toList();
        List<Element> connections = session.connections();
        try (AtomicFile out = open(session, file)) {
            print(out, Session.XML_DECLARATION + "<repository>");
            for (ItemKind kind : List.of(ItemKind.TRANSFORMATION, ItemKind.JOB)) {
                print(out, "<" + kind.noun() + "s>");
                for (ItemPath path :
                        flows.stream().filter(flow -> flow.kind() == kind).toList()) {
                    print(
                            out,
                            standingAlone(session.open(path), path, connections).source());
                }
                print(out, "</" + kind.noun() + "s>");
            }
            print(out, "</repository>");
            out.commit();
        } catch (IOException e) {
            throw new LadleException("Cannot export to " + file + ": " + LadleException.describe(e), e);
        }
        return flows.size();
    }

    public static String summary(int flows, Path file) {
        return "Exported " + flows + (flows == 1 ? " transformation or job to " : " transformations and jobs to ")
                + file + ".";
    }

    private static AtomicFile open(Session session, Path file) throws IOException {
        Optional<Path> own = session.repository().localPath();
        if (own.isPresent() && Files.exists(file) && Files.isSameFile(file, own.get())) {
            throw new IOException("that is the repository itself");
        }
        return AtomicFile.open(file);
    }

    private static Element standingAlone(Document stored, ItemPath path, List<Element> connections) {
        Document document = new SetInfoTag("directory", path.folder().toString()).applyTo(stored);
        Element root = document.root();
        for (Element shared : connections) {
            root = root.without("connection", own -> own.text("name").equalsIgnoreCase(shared.text("name")))
                    .plus(shared, Templates.sectionsAfter("connection"));
        }
        return root;
    }

    private static void print(OutputStream out, String line) throws IOException {
        out.write((line + "\n").getBytes(UTF_8));
    }
}

package dev.ladle.repository;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.variable.Secrets;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import java.util.List;
import java.util.Optional;

/**
 * A user's work with the documents of a repository. A document that it returns has a {@link RepositoryOrigin}, so wherever
 * it is run or checked it finds what it calls, and the shared connections, in that repository.
 *
 * @param login the user's name, if one was given
 */
public record Session(Repository repository, Optional<String> login) {
    public static final String XML_DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    public static Session of(Repository repository) {
        return new Session(repository, Optional.empty());
    }

    /** A whole file around the source of one element. */
    public static XmlFile fileOf(String element) {
        return XmlFile.parse(XML_DECLARATION + element + "\n");
    }

    public String author() {
        return login.orElseGet(() -> System.getProperty("user.name", ""));
    }

    public Document open(ItemPath path) {
        return document(repository.read(path));
    }

    public Document document(Content content) {
        return placed(KettleFiles.of(content.xml()), content.path(), content.revision());
    }

    /** The document as if it had been read from there. */
    public Document placed(Document document, ItemPath path, Revision revision) {
        return repository
                .plainFile(path)
                .map(document::at)
                .orElse(document)
                .from(new RepositoryOrigin(this, Optional.of(new RepositoryOrigin.Stored(path, revision))));
    }

    /** A plain file that is to see this repository. */
    public Document connect(Document file) {
        return file.from(new RepositoryOrigin(this, Optional.empty()));
    }

    /**
     * Returns the document as it was saved, with the path's name. Unless it was read from that path, the path must be
     * free; if it was, nobody may have saved there since.
     */
    public Document save(Document document, ItemPath path, String comment) {
        Optional<String> basedOn = RepositoryOrigin.of(document)
                .filter(origin -> origin.session().repository.location().equals(repository.location()))
                .flatMap(RepositoryOrigin::stored)
                .filter(stored -> stored.path().equals(path))
                .map(stored -> stored.revision().version());
        return document(write(path, document.xml(), comment, basedOn));
    }

    /** As {@link #save}, over whatever is there. */
    public Document saveOver(Document document, ItemPath path, String comment) {
        return document(write(path, document.xml(), comment, newestVersion(path)));
    }

    /** Saves an old revision as the newest. Those between stay. */
    public Content restore(ItemPath path, int revision) {
        return write(path, repository.read(path, revision).xml(), "Restored revision " + revision, newestVersion(path));
    }

    public Content write(ItemPath path, XmlFile xml, String comment, Optional<String> basedOn) {
        requireFits(xml, path);
        Secrets.saveThoseIn(xml.root());
        return repository.write(path, Content.named(xml, path).bytes(), new Change(author(), comment, basedOn));
    }

    public static void requireFits(XmlFile xml, ItemPath path) {
        if (!xml.root().isNamed(path.kind().noun()) || path.isFolder()) {
            throw new LadleException("A <" + xml.root().name() + "> cannot be saved as the " + path.describe() + ".");
        }
    }

    public List<Element> connections() {
        return repository.connections().stream()
                .map(content -> content.xml().root())
                .toList();
    }

    Optional<String> newestVersion(ItemPath path) {
        return repository.find(path).map(content -> content.revision().version());
    }
}

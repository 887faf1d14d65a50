package dev.ladle.repository.exchange;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.xml.Element;
import dev.ladle.engine.xml.XmlFile;
import dev.ladle.engine.xml.XmlParts;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Session;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Brings Kettle's repository XML, a folder of files, or one .ktr or .kjb file into a repository. */
public final class Import {
    private final Session session;
    private final ItemPath into;
    private final String comment;
    private final boolean replace;
    private final Set<ItemPath> saved = new HashSet<>();
    private final List<String> skipped = new ArrayList<>();
    private int unchanged;

    /**
     * What an import did.
     *
     * @param skipped a sentence for each thing that was left out
     */
    public record Report(int saved, int unchanged, List<String> skipped) {
        public String summary() {
            return "Imported: " + saved + ". Already the same: " + unchanged + ". Left out: " + skipped.size() + ".";
        }
    }

    private Import(Session session, ItemPath into, String comment, boolean replace) {
        this.session = session;
        this.into = into;
        this.comment = comment;
        this.replace = replace;
    }

    /** Unless {@code replace}, what the repository has already stays, and is reported if it differs. */
    public static Report read(Session session, Path source, ItemPath into, boolean replace) {
        String name = String.valueOf(source.toAbsolutePath().normalize().getFileName());
        Import work = new Import(session, into, "Imported from " + name, replace);
        if (Files.isDirectory(source)) {
            work.copy(Repositories.at(source));
        } else if (ItemKind.ofFile(name.toLowerCase(Locale.ROOT))
                .filter(ItemKind::isFlow)
                .isPresent()) {
            Document document = KettleFiles.read(source);
            work.attempt(() -> work.put(
                    into.child(ItemKind.of(document), name.substring(0, name.lastIndexOf('.'))), document.xml()));
        } else {
            work.unpack(source);
        }
        return new Report(work.saved.size(), work.unchanged, List.copyOf(work.skipped));
    }

    private void copy(Repository source) {
        for (Item item : source.walk(ItemPath.ROOT)) {
            ItemPath path = item.path();
            if (!path.isFolder()) {
                attempt(() -> put(
                        path.kind().isFlow() ? path.afterMove(ItemPath.ROOT, into) : path,
                        source.read(path).xml()));
            }
        }
    }

    /** Reads the file twice, so that nothing is imported from one that turns out to be cut short. */
    private void unpack(Path file) {
        Map<String, Element> connections = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Set<String> disputed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        eachFlow(
                file,
                flow -> flow.connections().forEach(connection -> {
                    Element first = connections.putIfAbsent(connection.text("name"), connection);
                    if (first != null && !isSame(first, connection)) {
                        disputed.add(connection.text("name"));
                    }
                }));
        disputed.addAll(disputedByStoredFlows(connections));
        eachFlow(
                file,
                flow -> attempt(() -> put(
                        ItemPath.ofFolder(flow.info().text("directory"))
                                .afterMove(ItemPath.ROOT, into)
                                .child(ItemKind.of(flow), flow.name()),
                        flow.xml())));
        connections.forEach((name, connection) -> attempt(() -> {
            // A shared connection beats a flow's own, so sharing one of them would redirect the others.
            if (disputed.contains(name)) {
                throw new LadleException(
                        "The connection " + name + " differs from flow to flow, so it was not shared.");
            }
            put(ItemPath.ROOT.child(ItemKind.CONNECTION, name), Session.fileOf(connection.source()));
        }));
    }

    /** The connections that are not shared yet, and of which a stored flow has another of its own. */
    private List<String> disputedByStoredFlows(Map<String, Element> arriving) {
        List<Content> present = session.repository().connections();
        List<Element> fresh = arriving.values().stream()
                .filter(connection -> present.stream()
                        .noneMatch(shared -> shared.path().name().equalsIgnoreCase(connection.text("name"))))
                .toList();
        List<String> disputed = new ArrayList<>();
        for (Item item :
                fresh.isEmpty() ? List.<Item>of() : session.repository().walk(ItemPath.ROOT)) {
            if (item.path().kind().isFlow()) {
                attempt(() -> {
                    Document flow = session.open(item.path());
                    fresh.stream()
                            .filter(connection -> flow.connection(connection.text("name"))
                                    .filter(own -> !isSame(own, connection))
                                    .isPresent())
                            .forEach(connection -> disputed.add(connection.text("name")));
                });
            }
        }
        return disputed;
    }

    private static void eachFlow(Path file, Consumer<Document> work) {
        XmlParts.each(file, "repository", source -> work.accept(KettleFiles.of(Session.fileOf(source))));
    }

    private void put(ItemPath path, XmlFile xml) {
        Optional<Content> present = session.repository().find(path);
        if (present.isPresent() && saved.contains(present.get().path())) {
            throw new LadleException("The " + path.describe() + " comes twice. The first was imported.");
        }
        if (present.isPresent()
                && isSame(present.get().xml().root(), Content.named(xml, path).root())) {
            unchanged++;
        } else {
            Optional<String> over = present.filter(_ -> replace)
                    .map(content -> content.revision().version());
            saved.add(session.write(path, xml, comment, over).path());
        }
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (LadleException e) {
            skipped.add(LadleException.describe(e));
        }
    }

    /** Whatever the layout and the escapes. */
    private static boolean isSame(Element one, Element other) {
        List<Element> children = one.children();
        return one.isNamed(other.name())
                && one.text().equals(other.text())
                && children.size() == other.children().size()
                && IntStream.range(0, children.size())
                        .allMatch(i -> isSame(children.get(i), other.children().get(i)));
    }
}

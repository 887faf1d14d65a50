package dev.ladle.repository.remote;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.remote.Tags;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Revision;
import dev.ladle.repository.Trashed;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/** A repository's values as they travel between a server and its clients. */
public final class RepositoryXml {
    private RepositoryXml() {}

    public static Element of(String tag, ItemPath path) {
        return new Tags()
                .text("kind", path.kind().name())
                .text("name", path.toString())
                .in(tag);
    }

    public static ItemPath pathIn(Element parent, String tag) {
        String kind = parent.text(tag + "/kind");
        return ItemPath.of(
                Stream.of(ItemKind.values())
                        .filter(known -> known.name().equals(kind))
                        .findFirst()
                        .orElseThrow(() -> new LadleException("<" + tag + "> names no kind of item.")),
                parent.text(tag + "/name"));
    }

    public static Element of(Item item) {
        return new Tags()
                .add(of("path", item.path()))
                .text("id", item.id())
                .text("author", item.author())
                .text("time", item.modified().toString())
                .in("item");
    }

    static Item item(Element xml) {
        return new Item(pathIn(xml, "path"), xml.text("id"), xml.text("author"), timeIn(xml));
    }

    public static Element of(Revision revision) {
        return new Tags()
                .number("number", revision.number())
                .text("version", revision.version())
                .text("author", revision.author())
                .text("comment", revision.comment())
                .text("time", revision.time().toString())
                .in("revision");
    }

    static Revision revision(Element xml) {
        return new Revision(
                xml.number("number", 0), xml.text("version"), xml.text("author"), xml.text("comment"), timeIn(xml));
    }

    public static Element of(Content content) {
        return Element.of("content", List.of(of("path", content.path()), of(content.revision()), of(content.bytes())));
    }

    static Content content(Element xml) {
        return new Content(pathIn(xml, "path"), revision(xml.find("revision").orElseThrow()), bytesIn(xml));
    }

    static Element of(byte[] bytes) {
        return Element.of("bytes", Base64.getEncoder().encodeToString(bytes));
    }

    public static byte[] bytesIn(Element parent) {
        try {
            return Base64.getDecoder().decode(parent.text("bytes"));
        } catch (IllegalArgumentException e) {
            throw new LadleException("<bytes> holds no Base64.", e);
        }
    }

    public static Element of(Trashed trashed) {
        return new Tags()
                .text("id", trashed.id())
                .add(of("path", trashed.path()))
                .text("time", trashed.time().toString())
                .in("trashed");
    }

    static Trashed trashed(Element xml) {
        return new Trashed(xml.text("id"), pathIn(xml, "path"), timeIn(xml));
    }

    private static Instant timeIn(Element xml) {
        return Instant.parse(xml.text("time"));
    }
}

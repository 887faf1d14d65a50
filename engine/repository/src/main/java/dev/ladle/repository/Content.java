package dev.ladle.repository;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.xml.XmlFile;

/** A revision with its bytes, and its path as the repository spells it. */
public record Content(ItemPath path, Revision revision, byte[] bytes) {
    /** The name in it is the path's, so renaming rewrites nothing. */
    public XmlFile xml() {
        XmlFile xml = XmlFile.read(bytes, "The " + path.describe());
        if (!xml.root().isNamed(path.kind().noun())) {
            throw new LadleException(
                    "The " + path.describe() + " starts with <" + xml.root().name() + ">.");
        }
        return named(xml, path);
    }

    /** With the name of the path. */
    public static XmlFile named(XmlFile xml, ItemPath path) {
        return xml.withRoot(
                xml.root().withText(path.kind() == ItemKind.TRANSFORMATION ? "info/name" : "name", path.name()));
    }
}

package dev.ladle.server.account;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.remote.Tags;
import dev.ladle.engine.xml.Element;
import dev.ladle.repository.remote.RepositoryXml;
import java.util.stream.Stream;

/** A user or a group as it travels between a server and its clients. */
final class PrincipalXml {
    private PrincipalXml() {}

    static Element write(Principal principal) {
        Tags tags = new Tags()
                .text("name", principal.name())
                .flag("is_group", principal.isGroup())
                .flag("admin", principal.isAdmin())
                .flag("upload", principal.mayUpload());
        principal.groups().forEach(group -> tags.text("group", group));
        for (Grant grant : principal.grants()) {
            tags.add(new Tags()
                    .text("right", grant.right().name())
                    .add(RepositoryXml.of("path", grant.path()))
                    .in("grant"));
        }
        return tags.in("principal");
    }

    static Principal read(Element xml) {
        return new Principal(
                xml.text("name"),
                xml.flag("is_group", false),
                xml.flag("admin", false),
                xml.flag("upload", false),
                xml.all("group").stream().map(Element::text).toList(),
                xml.all("grant").stream()
                        .map(grant -> new Grant(right(grant.text("right")), RepositoryXml.pathIn(grant, "path")))
                        .toList());
    }

    private static Right right(String name) {
        return Stream.of(Right.values())
                .filter(right -> right.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new LadleException("There is no right '" + name + "'."));
    }
}

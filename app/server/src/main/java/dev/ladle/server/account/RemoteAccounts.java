package dev.ladle.server.account;

import dev.ladle.engine.remote.ServerLink;
import dev.ladle.engine.web.Urls.Pair;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.Optional;

/** The accounts of a server, over HTTP. */
public record RemoteAccounts(ServerLink server) implements AccountBook {
    @Override
    public List<Principal> all() {
        return server.get("accounts/list").children().stream()
                .map(PrincipalXml::read)
                .toList();
    }

    @Override
    public void save(Principal principal, Optional<String> password) {
        Element xml = PrincipalXml.write(principal);
        server.post(
                "accounts/save",
                password.map(text -> xml.withText("password", text)).orElse(xml));
    }

    @Override
    public void remove(String name) {
        server.get("accounts/remove", new Pair("name", name));
    }

    /** Needs no administrator. */
    public void changeOwnPassword(String password) {
        server.post("accounts/password", Element.of("request").withText("password", password));
    }
}

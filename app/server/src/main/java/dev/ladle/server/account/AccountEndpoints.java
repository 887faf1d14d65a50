package dev.ladle.server.account;

import dev.ladle.engine.log.Log;
import dev.ladle.engine.xml.Element;
import dev.ladle.server.Feature;
import dev.ladle.server.http.Access;
import dev.ladle.server.http.Effect;
import dev.ladle.server.http.Endpoint;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.WebResult;
import java.io.IOException;
import java.util.List;

/** The other end of {@link RemoteAccounts}. */
public record AccountEndpoints(Accounts accounts, Log log) implements Feature {
    @Override
    public List<Endpoint> endpoints() {
        return List.of(
                new Endpoint("accounts/list", Access.ADMIN, Effect.READS, this::list),
                new Endpoint("accounts/save", Access.ADMIN, Effect.CHANGES, this::save),
                new Endpoint("accounts/remove", Access.ADMIN, Effect.CHANGES, this::remove),
                new Endpoint("accounts/password", Access.ACCOUNT, Effect.CHANGES, this::changeOwnPassword));
    }

    private void list(Exchange exchange) throws IOException {
        exchange.reply(
                200,
                Element.of(
                        "principals",
                        accounts.all().stream().map(PrincipalXml::write).toList()));
    }

    private void save(Exchange exchange) throws IOException {
        Element xml = exchange.xml();
        Principal principal = PrincipalXml.read(xml);
        accounts.save(principal, xml.find("password").map(Element::text));
        done(exchange, "saved the account " + principal.name());
    }

    private void remove(Exchange exchange) throws IOException {
        String name = exchange.required("name");
        accounts.remove(name);
        done(exchange, "removed the account " + name);
    }

    private void changeOwnPassword(Exchange exchange) throws IOException {
        accounts.setPassword(exchange.user().name(), exchange.xml().text("password"));
        done(exchange, "has a new password");
    }

    private void done(Exchange exchange, String what) throws IOException {
        String message = exchange.user().name() + " " + what + ".";
        log.minimal(message);
        WebResult.ok(message, "").send(exchange);
    }
}

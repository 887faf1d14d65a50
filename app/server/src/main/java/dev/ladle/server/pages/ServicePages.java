package dev.ladle.server.pages;

import static dev.ladle.server.pages.Attribute.ARIA_LABEL;
import static dev.ladle.server.pages.Attribute.CLASS;
import static dev.ladle.server.pages.Attribute.ID;
import static dev.ladle.server.pages.Attribute.NAME;
import static dev.ladle.server.pages.Attribute.REQUIRED;
import static dev.ladle.server.pages.Attribute.ROWS;
import static dev.ladle.server.pages.Attribute.SPELLCHECK;
import static dev.ladle.server.pages.Tag.A;
import static dev.ladle.server.pages.Tag.BUTTON;
import static dev.ladle.server.pages.Tag.CODE;
import static dev.ladle.server.pages.Tag.DIV;
import static dev.ladle.server.pages.Tag.DL;
import static dev.ladle.server.pages.Tag.TEXTAREA;

import dev.ladle.dataservice.DriverJar;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.value.Field;
import dev.ladle.picture.Figures;
import dev.ladle.server.ServerContext;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import dev.ladle.server.http.Exchange;
import dev.ladle.server.http.Refused;
import dev.ladle.server.service.Published;
import java.io.IOException;
import java.time.Duration;

/** The data services that a user may query, and a page for each. */
record ServicePages(ServerContext context) {
    static final String ONE = "service";
    static final String TRYING = "tryQuery";

    void list(Exchange exchange) throws IOException {
        Html services = new Table<>(context.services().of(exchange.user()))
                .wrapping(
                        "Name",
                        each -> A.of(Attribute.href(Link.to(exchange, ONE).with("name", each.name())), each.name()))
                .wrapping("Transformation", each -> each.path().toString())
                .brief("Cache", ServicePages::cache)
                .actions(each -> clearing(exchange, each))
                .orElse("There is no data service that " + exchange.user().name()
                        + " may query. Saving a transformation publishes its services.");
        new Page(Page.Area.SERVICES, "Data services", Duration.ZERO)
                .send(
                        exchange,
                        200,
                        Parts.heading("Data services"),
                        services,
                        connecting(exchange, "SELECT * FROM my_service"));
    }

    void show(Exchange exchange) throws IOException {
        Published service = asked(exchange);
        send(exchange, service, allRows(service), Html.NONE);
    }

    void tryQuery(Exchange exchange) throws IOException {
        Published service = asked(exchange);
        String sql = exchange.required("sql");
        send(exchange, service, sql, FirstRows.of(context, exchange, sql));
    }

    private Published asked(Exchange exchange) {
        String name = exchange.required("name");
        return context.services().of(exchange.user()).stream()
                .filter(each -> each.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new Refused(404, "There is no data service '" + name + "'."));
    }

    private void send(Exchange exchange, Published service, String sql, Html answer) throws IOException {
        DataService definition = service.service().definition();
        Html facts = Parts.facts(
                Parts.fact("Transformation", service.path().toString()),
                Html.when(exchange.user().may(Right.READ, service.path()), Parts.fact("Step", definition.step())),
                Parts.fact("Cache", cache(service)));
        Html query = Parts.post(
                Link.to(exchange, TRYING).with("name", service.name()),
                CLASS.is("query"),
                TEXTAREA.of(NAME.is("sql"), ROWS.is(3), REQUIRED.on(), SPELLCHECK.is(false), ARIA_LABEL.is("SQL"), sql),
                BUTTON.of(CLASS.is("primary"), "Run query"),
                Parts.muted("Ctrl+Enter"));
        new Page(Page.Area.SERVICES, service.name(), Duration.ZERO)
                .send(
                        exchange,
                        200,
                        Parts.heading(service.name(), DIV.of(CLASS.is("actions"), clearing(exchange, service))),
                        facts,
                        DIV.of(
                                CLASS.is("columns"),
                                Parts.section("Fields", fields(exchange.user(), service)),
                                DIV.of(
                                        Parts.section("Try a query", query, DIV.of(ID.is("answer"), answer)),
                                        connecting(exchange, allRows(service)))));
    }

    private Html fields(User user, Published service) {
        try {
            return new Table<>(context.services()
                            .engineOf(user)
                            .columns(service.name())
                            .fields())
                    .wrapping("Name", Field::name)
                    .brief("Type", field -> field.type().label())
                    .orElse("It has no fields.");
        } catch (LadleException e) {
            return Parts.problem(LadleException.describe(e));
        }
    }

    /** With the address by which this browser reached the server. */
    private Html connecting(Exchange exchange, String sql) {
        boolean secure = context.settings().listener().tls().isPresent();
        String server = exchange.header("Host").orElse("localhost") + "/kettle";
        String curl = "curl --fail-with-body -u " + forShell(exchange.user().name()) + " "
                + forShell((secure ? "https://" : "http://") + server + "/sql")
                + " -d format=csv \\\n  --data-urlencode " + forShell("SQL=" + sql);
        return Parts.section(
                "How to connect",
                DL.of(
                        CLASS.is("box connecting"),
                        Parts.fact("JDBC URL", CODE.of("jdbc:pdi://", server, secure ? "?secure=true" : "")),
                        Parts.fact("Driver class", CODE.of(DriverJar.DRIVER_CLASS)),
                        Parts.fact(
                                "Driver",
                                A.of(
                                        Attribute.href(Link.to(exchange, DriverJar.FILE_NAME)),
                                        "Download ",
                                        DriverJar.FILE_NAME),
                                Parts.muted(" for Java 8 or later")),
                        Parts.fact("CSV over HTTP", CODE.of(curl))));
    }

    private static Html clearing(Exchange exchange, Published service) {
        return Html.when(
                service.service().definition().cache().enabled(),
                Parts.button(
                        Link.to(exchange, "clearDataServiceCache").with("name", service.name()),
                        "Clear cache",
                        service.name()));
    }

    private static String cache(Published service) {
        DataService.Cache cache = service.service().definition().cache();
        return cache.enabled() ? Figures.exact(cache.seconds()) + " s" : "Off";
    }

    private static String allRows(Published service) {
        return "SELECT * FROM \"" + service.name().replace("\"", "\"\"") + "\"";
    }

    private static String forShell(String word) {
        return word.matches("[\\w.:/@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}

package dev.ladle.designer.service;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.remote.ServerLink;
import dev.ladle.repository.RepositoryOrigin;
import dev.ladle.repository.remote.ServerRepository;
import java.net.URI;
import java.util.Optional;

/**
 * What a client needs to query a data service.
 *
 * @param base of the server, ending in /kettle/
 */
record ClientSettings(URI base, String user, String service) {
    /** At the server whose repository holds the transformation, or else at one that is started with no options. */
    static ClientSettings of(Transformation flow, String service) {
        return serverOf(flow)
                .map(server -> new ClientSettings(server.base(), server.user(), service))
                .orElseGet(() -> new ClientSettings(URI.create("http://localhost:8080/kettle/"), "admin", service));
    }

    static Optional<ServerLink> serverOf(Transformation flow) {
        return RepositoryOrigin.of(flow)
                .filter(origin -> origin.stored().isPresent())
                .map(origin -> origin.session().repository())
                .filter(ServerRepository.class::isInstance)
                .map(repository -> ((ServerRepository) repository).server());
    }

    String jdbcUrl() {
        return "jdbc:pdi://" + base.getRawAuthority() + base.getRawPath().replaceFirst("/$", "")
                + (base.getScheme().equalsIgnoreCase("https") ? "?secure=true" : "");
    }

    String curl() {
        String query = "SQL=SELECT * FROM \"" + service.replace("\"", "\"\"") + "\"";
        return "curl -u " + quoted(user) + " " + quoted(base + "sql") + " -d format=csv --data-urlencode "
                + quoted(query);
    }

    private static String quoted(String word) {
        return word.matches("[\\w@:/.-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}

package dev.ladle.server;

import dev.ladle.server.http.Endpoint;
import java.util.List;

/** A family of endpoints, and whatever they keep going. */
public interface Feature {
    List<Endpoint> endpoints();

    /** Called once, as the server stops. */
    default void close() {}
}

package dev.ladle.server.service;

import dev.ladle.dataservice.source.Service;
import dev.ladle.dataservice.source.ServiceReader;
import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.service.DataServices;
import dev.ladle.repository.Content;
import dev.ladle.repository.Item;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repository;
import dev.ladle.repository.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;

/** Follows the transformations of a repository. It looks at their times, and reads only those that have changed. */
final class ServiceFiles {
    /** A listing is trusted for this long for each of its items, which bounds the share of time that listing takes. */
    private static final Duration TRUST_PER_ITEM = Duration.ofNanos(200_000);

    /** A file's time moves in steps, so a file read this soon after its save may change again and keep its time. */
    private static final Duration COARSEST_FILE_TIME = Duration.ofSeconds(2);

    private final Session session;
    private final LongSupplier generation;
    private final ServiceReader reader;
    private final Log log;
    private Map<ItemPath, Read> files = Map.of();
    private List<Item> connections = List.of();
    private List<Published> services = List.of();
    private long listedGeneration = -1;
    private long trustedUntil;

    private record Read(Item item, Instant time, String version, List<Published> services) {
        boolean isStill(Item now) {
            return item.equals(now)
                    && Duration.between(item.modified(), time).abs().compareTo(COARSEST_FILE_TIME) > 0;
        }
    }

    ServiceFiles(Repository repository, LongSupplier generation, ServiceReader reader, Log log) {
        // Under no user's name, since all who may query a service share its cached rows.
        this.session = Session.of(repository);
        this.generation = generation;
        this.reader = reader;
        this.log = log;
    }

    /** Callers that wait together share one listing. */
    List<Published> services() {
        long asked = System.nanoTime();
        synchronized (this) {
            return listedGeneration == generation.getAsLong() && asked - trustedUntil < 0 ? services : listed();
        }
    }

    /** As the repository is now. */
    synchronized List<Published> listed() {
        long started = System.nanoTime();
        long startedGeneration = generation.getAsLong();
        List<Item> items = new ArrayList<>(session.repository().list(ItemPath.ROOT));
        Map<ItemPath, Read> found = new LinkedHashMap<>();
        for (int index = 0; index < items.size(); index++) {
            Item item = items.get(index);
            try {
                if (item.path().isFolder()) {
                    items.addAll(session.repository().list(item.path()));
                } else if (item.path().kind() == ItemKind.TRANSFORMATION) {
                    found.put(item.path(), current(item));
                }
            } catch (LadleException e) {
                // It has just gone, or may not be read. The others are published all the same.
                log.detailed("Cannot publish the " + item.path().describe() + ": " + e.getMessage());
            }
        }
        replace(
                found,
                items.stream()
                        .filter(item -> item.path().kind() == ItemKind.CONNECTION)
                        .toList());
        listedGeneration = startedGeneration;
        trustedUntil = started + TRUST_PER_ITEM.toNanos() * items.size();
        return services;
    }

    private Read current(Item item) {
        Read known = files.get(item.path());
        if (known != null && known.isStill(item)) {
            return known;
        }
        Instant now = Instant.now();
        Content content = session.repository().read(item.path());
        String version = content.revision().version();
        return new Read(
                item,
                now,
                version,
                known != null && known.version.equals(version) ? known.services : servicesIn(content));
    }

    private List<Published> servicesIn(Content content) {
        try {
            Transformation flow = (Transformation) session.document(content);
            return DataServices.of(flow).stream()
                    .map(service -> new Published(content.path(), new Service(flow, service, Homes.variables())))
                    .toList();
        } catch (RuntimeException e) {
            log.error("Cannot publish the " + content.path().describe() + ": " + LadleException.describe(e));
            return List.of();
        }
    }

    /** Drops the cached rows of what has changed. A shared connection may have fed any service. */
    private void replace(Map<ItemPath, Read> found, List<Item> foundConnections) {
        List<Published> now =
                found.values().stream().flatMap(file -> file.services.stream()).toList();
        Set<Published> unchanged = foundConnections.equals(connections) ? Set.copyOf(now) : Set.of();
        for (Published before : services) {
            if (!unchanged.contains(before)) {
                reader.clear(before.service());
            }
        }
        files = found;
        connections = foundConnections;
        services = now;
    }
}

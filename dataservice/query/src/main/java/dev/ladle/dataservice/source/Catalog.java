package dev.ladle.dataservice.source;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.Spelling;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.variable.Variables;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The services that a query can name. Making one connects to nothing. */
public final class Catalog {
    private final Map<String, Service> services = new LinkedHashMap<>();
    private final Map<String, String> withheld = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** A service remembers what it has found out, so a new catalog may well reuse those of an older one. */
    public Catalog(Collection<Service> services) {
        this(services, Map.of());
    }

    /** Also with names that cannot be queried, each with the error that a query on it gets. */
    public Catalog(Collection<Service> services, Map<String, String> withheld) {
        this.withheld.putAll(withheld);
        for (Service service : services) {
            Service other = this.services.putIfAbsent(service.name(), service);
            if (other != null) {
                throw new LadleException(
                        "The transformations '" + other.transformation().name() + "' and '"
                                + service.transformation().name() + "' both have a data service named '"
                                + service.name() + "'.");
            }
        }
    }

    /** The variables are those that the services' runs inherit. */
    public static Catalog of(Transformation transformation, Variables variables) {
        return of(List.of(transformation), variables);
    }

    public static Catalog of(Collection<Transformation> transformations, Variables variables) {
        return new Catalog(transformations.stream()
                .flatMap(transformation -> DataServices.of(transformation).stream()
                        .map((DataService definition) -> new Service(transformation, definition, variables)))
                .toList());
    }

    public List<Service> services() {
        return List.copyOf(services.values());
    }

    public List<String> names() {
        return Stream.concat(services.keySet().stream(), withheld.keySet().stream())
                .toList();
    }

    /** By its exact name, or else in any case. */
    public Optional<Service> find(String name) {
        if (withheld.containsKey(name)) {
            throw new LadleException(withheld.get(name));
        }
        return Optional.ofNullable(services.get(name))
                .or(() -> services.values().stream()
                        .filter(service -> service.name().equalsIgnoreCase(name))
                        .findFirst());
    }

    /** A service that has to be there; the error suggests the nearest name. */
    public Service require(String name) {
        return find(name)
                .orElseThrow(() ->
                        new LadleException("There is no data service '" + name + "'." + Spelling.hint(name, names())));
    }
}

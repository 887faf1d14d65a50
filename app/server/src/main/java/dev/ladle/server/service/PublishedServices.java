package dev.ladle.server.service;

import dev.ladle.dataservice.QueryEngine;
import dev.ladle.dataservice.source.Catalog;
import dev.ladle.dataservice.source.Service;
import dev.ladle.dataservice.source.ServiceReader;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repository;
import dev.ladle.server.account.Right;
import dev.ladle.server.account.User;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;

/** Every data service in a repository, and their one cache. A user has those whose transformation they may execute. */
public final class PublishedServices {
    private final ServiceReader reader = new ServiceReader();
    private final ServiceFiles files;

    /** The generation goes up with each change that is made through this server. */
    public PublishedServices(Repository repository, LongSupplier generation, Log log) {
        this.files = new ServiceFiles(repository, generation, reader, log);
    }

    /** By name. Those whose names clash are among them. */
    public List<Published> of(User user) {
        return files.services().stream()
                .filter(each -> isFor(user, each))
                .sorted(Comparator.comparing(Published::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** It knows nothing of the other services, so neither their rows nor their names can reach the user. */
    public QueryEngine engineOf(User user) {
        Map<String, List<Published>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        files.services()
                .forEach(each -> byName.computeIfAbsent(each.name(), _ -> new ArrayList<>())
                        .add(each));
        List<Service> usable = new ArrayList<>();
        Map<String, String> clashes = new HashMap<>();
        byName.forEach((name, holders) -> {
            if (holders.stream().noneMatch(each -> isFor(user, each))) {
                return;
            }
            if (holders.size() == 1) {
                usable.add(holders.getFirst().service());
            } else {
                clashes.put(name, "The data service '" + name + "' is in " + places(holders, user) + ". Rename one.");
            }
        });
        return new QueryEngine(new Catalog(usable, clashes), reader);
    }

    /** Drops a service's cached rows, and returns whether there were any. */
    public boolean clear(Published published) {
        return reader.clear(published.service());
    }

    /** Refuses a document that is about to be saved, if it would take the name of a service in another file. */
    public void requireFreeNames(User user, ItemPath path, Document document) {
        if (!(document instanceof Transformation flow) || DataServices.of(flow).isEmpty()) {
            return;
        }
        List<Published> all = files.listed();
        ItemPath own = user.spelling().apply(path);
        for (DataService service : DataServices.of(flow)) {
            List<Published> holders = all.stream()
                    .filter(each -> each.name().equalsIgnoreCase(service.name()))
                    .toList();
            if (!holders.isEmpty()
                    && holders.stream()
                            .map(Published::path)
                            .map(user.spelling())
                            .noneMatch(own::equals)) {
                throw new LadleException("There is already a data service '" + service.name() + "', in "
                        + places(holders, user) + ". Give this one another name.");
            }
        }
    }

    private static boolean isFor(User user, Published published) {
        return user.may(Right.EXECUTE, published.path());
    }

    private static String places(List<Published> holders, User user) {
        return holders.stream()
                .map(each -> user.sees(each.path())
                        ? "the " + each.path().describe()
                        : "a transformation that " + user.name() + " cannot see")
                .collect(Collectors.joining(" and in "));
    }
}

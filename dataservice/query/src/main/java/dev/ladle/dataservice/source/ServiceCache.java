package dev.ladle.dataservice.source;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import com.github.benmanes.caffeine.cache.Scheduler;
import dev.ladle.dataservice.source.CacheFill.Rows;
import dev.ladle.engine.call.Dependencies;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Schema;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Complete results of service runs, and the runs that are filling it. A run that ended early leaves nothing. */
final class ServiceCache {
    private static final int KILOBYTE = 1024;

    /** Pays for the key, and keeps the entries few enough to be searched one by one. */
    private static final int LEAST_KILOBYTES = 16;

    private final MemoryBudget budget;
    private final long mostKilobytes;
    private final LongSupplier nanos;
    private final Cache<Key, Rows> results;
    private final Set<Filling> fillings = ConcurrentHashMap.newKeySet();

    /** By service, of all its runs since it was last cleared. */
    private final Map<String, Dependencies> dependencies = new ConcurrentHashMap<>();

    /** What a run was asked for. Two that are equal give the same rows. */
    record Source(String service, String fingerprint, Schema schema, ParameterValues parameters, Duration lifetime) {}

    /** @param coverage the run gives every row that passes it */
    record Key(Source source, RowFilter coverage) {
        boolean answers(Source other, RowFilter wanted) {
            return source.equals(other) && Implication.holds(wanted, coverage);
        }
    }

    private final class Filling {
        final Key key;
        final long started = nanos.getAsLong();
        final Feed feed;

        Filling(Key key, Service service) {
            this.key = key;
            long mostBytes = (mostKilobytes - LEAST_KILOBYTES) * KILOBYTE;
            this.feed = new Feed(
                    service,
                    budget,
                    new CacheFill(new Memory(budget), mostBytes, this::store, () -> fillings.remove(this)));
        }

        /** A run whose readers have stalled may hold rows that are too old by now. */
        boolean isFresh() {
            return Duration.ofNanos(nanos.getAsLong() - started).compareTo(key.source.lifetime) < 0;
        }

        private void store(Rows rows) {
            synchronized (results) {
                if (fillings.contains(this)) {
                    results.put(key, rows);
                } else {
                    rows.memory().close();
                }
            }
        }
    }

    /** Takes up to half of the budget, and leaves the rest to the steps. */
    ServiceCache(MemoryBudget budget, LongSupplier nanos) {
        this.budget = budget;
        this.nanos = nanos;
        this.mostKilobytes = budget.limit() / 2 / KILOBYTE;
        this.results = Caffeine.newBuilder()
                .ticker(nanos::getAsLong)
                .executor(Runnable::run)
                .scheduler(Scheduler.systemScheduler())
                .expireAfter(Expiry.<Key, Rows>writing((key, _) -> key.source.lifetime))
                .maximumWeight(mostKilobytes)
                .<Key, Rows>weigher(
                        (_, rows) -> LEAST_KILOBYTES + (int) (rows.memory().held() / KILOBYTE))
                .<Key, Rows>removalListener((_, rows, _) -> release(rows))
                .build();
    }

    Optional<List<Batch>> rows(Key exact, RowFilter wanted) {
        Stream<Key> others = results.asMap().keySet().stream().filter(key -> key.answers(exact.source, wanted));
        return Stream.concat(Stream.of(exact), others)
                .flatMap(key -> Stream.ofNullable(results.getIfPresent(key)))
                .map(Rows::batches)
                .findFirst();
    }

    /** The runs under way whose rows would answer. */
    List<Feed> feeds(Key exact, RowFilter wanted) {
        return fillings.stream()
                .filter(filling ->
                        filling.isFresh() && (filling.key.equals(exact) || filling.key.answers(exact.source, wanted)))
                .map(filling -> filling.feed)
                .toList();
    }

    /** A feed that fills the cache once it is started. */
    Feed fill(Key key, Service service) {
        Filling filling = new Filling(key, service);
        fillings.add(filling);
        return filling.feed;
    }

    /** Asked for after {@link #fill}, so that a clear in between leaves no rows whose dependencies nobody looks at. */
    Dependencies dependenciesOf(String service) {
        return dependencies.computeIfAbsent(service, _ -> new Dependencies());
    }

    void clearIfOutdated(String service) {
        Dependencies known = dependencies.get(service);
        if (known != null && known.haveChanged()) {
            clear(service);
        }
    }

    /** Also disowns the runs under way. Returns whether there was anything to drop. */
    boolean clear(String service) {
        synchronized (results) {
            dependencies.remove(service);
            boolean filling = fillings.removeIf(each -> each.key.source.service.equals(service));
            Map<Key, Rows> entries = results.asMap();
            return entries.keySet().removeIf(key -> key.source.service.equals(service)) || filling;
        }
    }

    private static void release(@Nullable Rows rows) {
        if (rows != null) {
            rows.memory().close();
        }
    }
}

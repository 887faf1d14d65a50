package dev.ladle.dataservice.source;

import dev.ladle.dataservice.source.Explanation.CacheUse;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.step.Environment;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Gets the rows of services for queries, from its cache or by running them. Keep one for as long as the cache should last. */
public final class ServiceReader {
    private final MemoryBudget budget;
    private final ServiceCache cache;

    public ServiceReader() {
        this(MemoryBudget.OF_THIS_JVM, System::nanoTime);
    }

    /** @param nanos the clock by which cached rows expire */
    public ServiceReader(MemoryBudget budget, LongSupplier nanos) {
        this.budget = budget;
        this.cache = new ServiceCache(budget, nanos);
    }

    /** Starts the service's run, unless the cache or a run under way has the rows. The caller closes the scan. */
    public Scan open(ScanRequest request) {
        return request.service().heldRows().orElseGet(() -> openFlow(request));
    }

    private Scan openFlow(ScanRequest request) {
        Service service = request.service();
        ScanPlan plan = new ScanPlan(request);
        if (!service.definition().cache().enabled()) {
            return plan.start(
                    new Feed(service, budget, CacheFill.none(new Memory(budget))), Flows.inFiles(), CacheUse.OFF);
        }
        cache.clearIfOutdated(service.name());
        return cached(plan).orElseGet(() -> shareOrStart(plan, service));
    }

    /** What {@link #open} would do. It may ask a source about its columns, but moves no rows. */
    public Explanation explain(ScanRequest request) {
        return request.service().heldRows().map(Scan::explanation).orElseGet(() -> explainFlow(request));
    }

    private Explanation explainFlow(ScanRequest request) {
        ScanPlan plan = new ScanPlan(request);
        if (!request.service().definition().cache().enabled()) {
            return plan.explanation(CacheUse.OFF);
        }
        cache.clearIfOutdated(request.service().name());
        CacheUse otherwise = cache.feeds(plan.key(), plan.wanted()).isEmpty() ? CacheUse.MISS : CacheUse.SHARED;
        return cached(plan).map(Scan::explanation).orElseGet(() -> plan.explanation(otherwise));
    }

    /** Drops all that is cached under the service's name, and returns whether there was anything. */
    public boolean clear(Service service) {
        service.forgetFields();
        return cache.clear(service.name());
    }

    private Optional<Scan> cached(ScanPlan plan) {
        return cache.rows(plan.key(), plan.wanted()).map(rows -> new Scan.Cached(rows, plan.explanation(CacheUse.HIT)));
    }

    /** A feed stores its rows before it refuses to be joined, so looking in this order misses none. */
    private synchronized Scan shareOrStart(ScanPlan plan, Service service) {
        for (Feed feed : cache.feeds(plan.key(), plan.wanted())) {
            Optional<Scan> shared = feed.join(plan.explanation(CacheUse.SHARED));
            if (shared.isPresent()) {
                return shared.get();
            }
        }
        return cached(plan).orElseGet(() -> fill(plan, service));
    }

    private Scan fill(ScanPlan plan, Service service) {
        Environment run = plan.environment();
        Feed feed = cache.fill(plan.key(), service);
        try {
            return plan.start(feed, cache.dependenciesOf(service.name()).watch(run), CacheUse.MISS);
        } catch (RuntimeException | Error e) {
            // Or later queries would join a run that never began.
            cache.clear(service.name());
            throw e;
        }
    }
}

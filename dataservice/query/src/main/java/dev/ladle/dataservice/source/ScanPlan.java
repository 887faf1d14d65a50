package dev.ladle.dataservice.source;

import dev.ladle.dataservice.source.Explanation.CacheUse;
import dev.ladle.dataservice.source.Explanation.Optimization;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.Flows;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.service.QueryPushdown;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Opener;
import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.value.Schema;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The run that would answer a request, with its pushdowns worked out. */
final class ScanPlan {
    private final ScanRequest request;
    private final List<Optimization> optimizations = new ArrayList<>();
    private final ServiceCache.Key key;
    private final RowFilter wanted;
    private final ParameterValues values;
    private final Map<String, Opener> openers = new HashMap<>();

    ScanPlan(ScanRequest request) {
        Service service = request.service();
        this.request = request;
        this.values = ParameterValues.of(request, optimizations::add);
        RowFilter filter = request.predicate().whenTrue();
        this.wanted = filter.map(test -> exactOrUntested(test, service.schema()));
        List<RowFilter> coverage = new ArrayList<>();
        for (QueryPushdown pushdown : service.definition().queryPushdowns()) {
            String step = service.transformation().spelling(pushdown.step());
            PushedFilter pushed = new PushedFilter(service, pushdown, values, filter, openers.containsKey(step));
            pushed.opener().ifPresent(opener -> openers.put(step, opener));
            coverage.add(pushed.coverage());
            optimizations.add(pushed.explanation());
        }
        Duration lifetime =
                Duration.ofSeconds(Math.max(0, service.definition().cache().seconds()));
        var source = new ServiceCache.Source(service.name(), service.fingerprint(), service.schema(), values, lifetime);
        this.key = new ServiceCache.Key(source, RowFilter.all(coverage));
    }

    private static RowFilter exactOrUntested(RowFilter.Test test, Schema schema) {
        try {
            return FieldTests.exact(test, schema);
        } catch (LadleException _) {
            return RowFilter.EVERY_ROW;
        }
    }

    ServiceCache.Key key() {
        return key;
    }

    /** Passes every row that the query needs. */
    RowFilter wanted() {
        return wanted;
    }

    Explanation explanation(CacheUse cache) {
        return new Explanation(request.service().name(), cache, List.copyOf(optimizations));
    }

    Environment environment() {
        return request.service().environment(values);
    }

    Scan start(Feed feed, Flows flows, CacheUse cache) {
        RunOptions options = RunOptions.defaults()
                .caller(Caller.user(flows, List.of()))
                .variables(request.service().inherited())
                .opening(openers)
                .logging(request.logLevel(), request.logSink());
        return feed.start(request.service().plan(), values.in(options), explanation(cache));
    }
}

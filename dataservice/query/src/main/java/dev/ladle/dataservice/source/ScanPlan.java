package dev.ladle.dataservice.source;

import dev.ladle.dataservice.source.Explanation.CacheUse;
import dev.ladle.dataservice.source.Explanation.Optimization;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.RowFilter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The run that would answer a request, with its pushdowns worked out. */
final class ScanPlan {
    private final ScanRequest request;
    private final List<Optimization> optimizations = new ArrayList<>();
    private final ServiceCache.Key key;
    private final RowFilter wanted;
    private Transformation transformation;
    private ParameterValues values;

    ScanPlan(ScanRequest request) {
        Service service = request.service();
        this.request = request;
        this.transformation = service.transformation();
        this.values = ParameterValues.of(request, optimizations::add);
        this.wanted = RowFilter.EVERY_ROW;
        Duration lifetime = Duration.ofSeconds(Math.max(0, service.definition().cache().seconds()));
        var source = new ServiceCache.Source(service.name(), service.fingerprint(), service.schema(), values, lifetime);
        this.key = new ServiceCache.Key(source, wanted);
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

    Scan start(Feed feed, CacheUse cache) {
        RunOptions options = RunOptions.defaults()
                .variables(request.service().inherited())
                .logging(request.logLevel(), request.logSink());
        return feed.start(Plan.of(transformation), values.in(options), explanation(cache));
    }
}

package dev.ladle.dataservice.source;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a scan gave to a query that applies no filter of its own. */
record Answer(List<List<Object>> rows, Scan scan) {
    private static final Plan QUERY =
            Plan.of(Sketch.of("Scan", "Dummy", "").then("Take", "Dummy", "").transformation());

    static Answer of(ServiceReader reader, Service service, Predicate predicate) {
        return of(reader.open(new ScanRequest(service, Map.of(), predicate)), Integer.MAX_VALUE);
    }

    static Answer of(Scan scan, int limit) {
        List<List<Object>> rows = new ArrayList<>();
        try (scan) {
            start(scan, limit, rows).await().failure().ifPresent(failure -> {
                throw new LadleException(failure.message());
            });
            scan.requireWritten();
        }
        return new Answer(rows, scan);
    }

    static Run start(Scan scan, int limit, List<List<Object>> rows) {
        var take = Operator.inOrder((in, _) -> {
            for (Batch batch : in) {
                IntStream.range(0, batch.size())
                        .limit(limit - rows.size())
                        .mapToObj(batch::row)
                        .forEach(rows::add);
                if (rows.size() == limit) {
                    in.abandon();
                    return;
                }
            }
        });
        return QUERY.start(
                RunOptions.defaults().replacing("Scan", scan.operator()).opening(Map.of("Take", _ -> take)));
    }

    List<Object> column(int index) {
        return rows.stream().map(row -> row.get(index)).toList();
    }

    Explanation.CacheUse cache() {
        return scan.explanation().cache();
    }

    /** How many rows the sources sent. */
    long sent() {
        return scan.run().stream()
                .flatMap(run -> run.await().metrics().stream())
                .mapToLong(StepMetrics::input)
                .sum();
    }

    String notes() {
        return String.join(" ", scan.explanation().optimizations().getFirst().notes());
    }
}

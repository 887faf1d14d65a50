package dev.ladle.dataservice;

import dev.ladle.dataservice.source.Explanation;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.value.Schema;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How a query is answered.
 *
 * @param schema the columns of the answer
 * @param transformation the generated one, laid out for a canvas
 * @param scans one for each time that it reads a service
 */
public record QueryPlan(Schema schema, Transformation transformation, List<Explanation> scans) {
    /** What Optimized Queries shows, as lines that each have their line end. */
    public String optimizations() {
        return scans.isEmpty()
                ? "The query reads no data service.\n"
                : scans.stream().map(Explanation::text).collect(Collectors.joining("\n"));
    }
}

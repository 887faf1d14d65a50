package dev.ladle.dataservice;

import java.util.stream.Collectors;
import dev.ladle.dataservice.source.Explanation;
import java.util.List;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.document.Transformation;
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

package dev.ladle.dataservice.plan;

import dev.ladle.dataservice.step.ServiceScan;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.value.Schema;
import java.util.Map;

/**
 * The transformation that answers a query.
 *
 * @param lastStep the step whose rows are the answer
 * @param scans the steps that read services, by name
 */
public record GeneratedQuery(
        Transformation transformation, String lastStep, Schema schema, Map<String, ServiceScan> scans) {}

package dev.ladle.plugins.spark;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.cluster.ClusterRunner;
import dev.ladle.engine.plugin.PluginContext;
import dev.ladle.engine.run.StageRun;
import dev.ladle.engine.variable.Variables;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs stages on Apache Spark. Spark's classes load with the first connection. */
public final class SparkRunner implements ClusterRunner {
    /** The variable that says how many bytes of rows a task should get at most. */
    static final String PART_BYTES = "Ladle.Cluster.PartBytes";

    private static final long USUAL_PART_BYTES = 32 << 20;
    private static final long MOST_PART_BYTES = 256 << 20;

    @Override
    public Cluster connect(String master, Variables variables) throws InterruptedException {
        long partBytes =
                variables.wholeNumber(PART_BYTES, variables.get(PART_BYTES).orElse(""), USUAL_PART_BYTES);
        if (partBytes < 1 || partBytes > MOST_PART_BYTES) {
            throw new LadleException(PART_BYTES + " must be from 1 to " + MOST_PART_BYTES + ".");
        }
        try (PluginContext _ = PluginContext.of(this)) {
            return new Lease(SharedContext.take(new Connection(master, variables)), partBytes);
        }
    }

    private record Lease(JavaSparkContext spark, long partBytes) implements Cluster {
        @Override
        public Work begin(StageRun stage) {
            return new StageWork(stage, new Jobs(spark), partBytes);
        }

        @Override
        public void end(boolean succeeded) {
            SharedContext.giveBack();
        }
    }
}

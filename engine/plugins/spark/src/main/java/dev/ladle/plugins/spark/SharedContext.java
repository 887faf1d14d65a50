package dev.ladle.plugins.spark;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.Threads;
import java.time.Duration;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** The one Spark context that a process can have. It takes seconds to start, so it is kept a while for the next run. */
final class SharedContext {
    private static final Duration KEPT_IDLE = Duration.ofMinutes(1);

    private static @Nullable JavaSparkContext context;
    private static @Nullable Connection connection;
    private static int users;
    private static long timesTaken;

    private SharedContext() {}

    static synchronized JavaSparkContext take(Connection wanted) throws InterruptedException {
        JavaSparkContext spark = context;
        if (spark == null || spark.sc().isStopped() || !wanted.equals(connection)) {
            if (users > 0) {
                throw new LadleException(
                        "Another run here uses a cluster with other settings, and Spark allows only one"
                                + " at a time. Wait for it to end.");
            }
            stop();
            spark = wanted.open();
            context = spark;
            connection = wanted;
        }
        users++;
        timesTaken++;
        return spark;
    }

    static synchronized void giveBack() {
        users--;
        long last = timesTaken;
        Threads.startAfter(KEPT_IDLE, () -> stopIfIdleSince(last));
    }

    private static synchronized void stopIfIdleSince(long last) {
        if (users == 0 && timesTaken == last) {
            stop();
        }
    }

    static synchronized void stop() {
        if (context != null) {
            context.stop();
            context = null;
        }
    }
}

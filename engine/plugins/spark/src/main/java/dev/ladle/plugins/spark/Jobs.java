package dev.ladle.plugins.spark;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.run.Stopped;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.SimpleFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import scala.concurrent.ExecutionContext;
import scala.jdk.javaapi.CollectionConverters;
import scala.runtime.BoxedUnit;

/** All that one stage has under way or stored in Spark, so that it can be cancelled and freed together. */
final class Jobs {
    private final JavaSparkContext spark;
    private final Set<SimpleFutureAction<?>> running = ConcurrentHashMap.newKeySet();
    private final List<Runnable> releases = new ArrayList<>();
    private volatile boolean cancelled;

    /** What a task makes of its partition. */
    interface Summary<T, R> extends Serializable {
        R of(Iterator<T> items);
    }

    private record AsScala<T, R>(Summary<T, R> summary)
            implements scala.Function1<scala.collection.Iterator<T>, R>, Serializable {
        @Override
        public R apply(scala.collection.Iterator<T> items) {
            return summary.of(CollectionConverters.asJava(items));
        }
    }

    Jobs(JavaSparkContext spark) {
        this.spark = spark;
    }

    /** How many tasks the cluster runs at once, and at least two. */
    int slots() {
        return Math.max(2, spark.defaultParallelism());
    }

    /** A partition for each, or one that is empty. */
    <T> JavaRDD<T> each(List<T> items) {
        return spark.parallelize(items, Math.max(1, items.size()));
    }

    /** Spark keeps it on this machine, on disk if need be, and executors fetch it. */
    synchronized <T> Broadcast<T> share(T value) {
        requireGoingOn();
        Broadcast<T> shared = spark.broadcast(value);
        releases.add(() -> shared.destroy(false));
        return shared;
    }

    /** Partitions stay on the disk of the worker that made them, and are made again if it is lost. */
    synchronized <T> JavaRDD<T> keep(JavaRDD<T> rdd) {
        releases.add(() -> rdd.unpersist(false));
        return rdd.persist(StorageLevel.DISK_ONLY());
    }

    /** Starts a task for each partition. The results are in their order, and each waits for its own task only. */
    <T, R> List<Supplier<R>> start(JavaRDD<T> rdd, Summary<T, R> summary) {
        return start(rdd, IntStream.range(0, rdd.getNumPartitions()).boxed().toList(), summary);
    }

    synchronized <T, R> List<Supplier<R>> start(JavaRDD<T> rdd, List<Integer> partitions, Summary<T, R> summary) {
        requireGoingOn();
        List<CompletableFuture<R>> results =
                partitions.stream().map(_ -> new CompletableFuture<R>()).toList();
        SimpleFutureAction<BoxedUnit> job = spark.sc()
                .submitJob(
                        rdd.rdd(),
                        new AsScala<>(summary),
                        CollectionConverters.asScala(List.<Object>copyOf(partitions))
                                .toSeq(),
                        (Object index, R result) -> {
                            results.get((Integer) index).complete(result);
                            return BoxedUnit.UNIT;
                        },
                        () -> BoxedUnit.UNIT);
        running.add(job);
        job.onComplete(
                outcome -> {
                    if (outcome.isFailure()) {
                        results.forEach(result ->
                                result.completeExceptionally(outcome.failed().get()));
                    }
                    return running.remove(job);
                },
                ExecutionContext.fromExecutor(Runnable::run));
        return results.stream().<Supplier<R>>map(result -> () -> await(result)).toList();
    }

    /** Ends the jobs under way. Others may follow. */
    void dropRunning() {
        running.forEach(SimpleFutureAction::cancel);
    }

    synchronized void cancel() {
        cancelled = true;
        if (!spark.sc().isStopped()) {
            dropRunning();
        }
    }

    synchronized void close() {
        cancel();
        if (!spark.sc().isStopped()) {
            releases.forEach(Runnable::run);
        }
        releases.clear();
    }

    /** Spark's messages go on with stack traces. */
    static String firstLine(Throwable failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse(failure.toString());
    }

    private <R> R await(CompletableFuture<R> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            requireGoingOn();
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new LadleException("Spark gave up: " + firstLine(cause), cause);
        }
    }

    private void requireGoingOn() {
        if (cancelled) {
            throw new Stopped();
        }
    }
}

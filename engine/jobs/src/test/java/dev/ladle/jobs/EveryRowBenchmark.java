package dev.ladle.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.jobs.run.JobRun;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times a job that runs a small transformation for each of 10,000 rows. Run it with {@code -Dtest=EveryRowBenchmark}. */
class EveryRowBenchmark {
    private static final int ROWS = 10_000;

    @Test
    void runsForEveryRow(@TempDir Path folder) {
        TestJob job = new TestJob(folder)
                .transformation(
                        "rows",
                        "",
                        "RowGenerator <limit>" + ROWS + "</limit>",
                        "Sequence <valuename>n</valuename><start_at>1</start_at><increment_by>1</increment_by><max_value>999999</max_value><use_counter>Y</use_counter>",
                        "RowsToResult")
                .transformation(
                        "each",
                        "",
                        "RowsFromResult",
                        "GetVariable <fields><field><name>v</name><variable>${N}</variable></field></fields>",
                        "RowsToResult")
                .entry("rows", "TRANS", "<filename>rows.ktr</filename>")
                .entry(
                        "each",
                        "TRANS",
                        "<filename>each.ktr</filename><exec_per_row>Y</exec_per_row>"
                                + "<parameters><parameter><name>N</name><stream_name>n</stream_name></parameter></parameters>")
                .hops("START", "rows", "each");
        AtomicInteger runs = new AtomicInteger();
        List<Long> heaps = new ArrayList<>();
        RunOptions options = job.options().logging(LogLevel.BASIC, line -> {
            if (line.level() == LogLevel.ERROR) {
                System.err.println(line.format());
            }
            if (line.text().endsWith("[each]") && runs.incrementAndGet() % (ROWS / 4) == 0) {
                ManagementFactory.getMemoryMXBean().gc();
                heaps.add(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
            }
        });
        long start = System.nanoTime();
        JobRun.Outcome outcome = JobRun.start(job.save(), options).await();
        System.out.printf(
                Locale.ROOT,
                "%.2f ms a run; MB in use after each quarter: %s%n",
                (System.nanoTime() - start) / 1e6 / ROWS,
                heaps);
        assertThat(outcome.result().rows().size()).isEqualTo(ROWS);
    }
}

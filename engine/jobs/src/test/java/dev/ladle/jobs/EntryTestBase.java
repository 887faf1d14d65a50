package dev.ladle.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.jobs.run.JobRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** For tests of single entries, each with a working folder of its own. */
public abstract class EntryTestBase {
    protected static final String SQLITE =
            "<connection><name>db</name><type>SQLITE</type><access>Native</access><database>${user.dir}/test.db</database></connection>";

    @TempDir
    protected Path folder;

    /** Of the last run. */
    protected String log = "";

    protected Result run(String type, String settings) {
        return run(new TestJob(folder).entry("entry", type, settings).hops("START", "entry"));
    }

    /** Runs the entry on the rows of a query, with the connection "db". */
    protected Result runOnRows(String query, String type, String settings) {
        return run(new TestJob(folder)
                .with(SQLITE)
                .entry(
                        "rows",
                        "EVAL_TABLE_CONTENT",
                        tags(
                                "connection=db",
                                "is_custom_sql=Y",
                                "add_rows_result=Y",
                                "custom_sql=" + query,
                                "success_condition=rows_count_greater_equal"))
                .entry("entry", type, settings)
                .hops("START", "rows")
                .onSuccess("rows", "entry"));
    }

    protected Result run(TestJob job) {
        RunOptions options = job.options();
        Result result = JobRun.start(
                        job.save(), options.variables(options.variables().with("EMPTY", "")))
                .await()
                .result();
        log = job.log();
        return result;
    }

    protected void succeeds(String type, String settings) {
        assertThat(run(type, settings).success()).as(log).isTrue();
    }

    protected void fails(String type, String settings, String message) {
        assertThat(run(type, settings).success()).as(log).isFalse();
        assertThat(log).contains(message);
    }

    /** XML for settings given as {@code tag=text}. */
    protected static String tags(String... settings) {
        return Stream.of(settings)
                .map(setting -> setting.split("=", 2))
                .map(parts -> "<%1$s><![CDATA[%2$s]]></%1$s>".formatted(parts[0], parts[1]))
                .collect(Collectors.joining());
    }

    /** The entry's table, with a row of {@link #tags} for each argument. */
    protected static String table(String... rows) {
        return "<fields><field>" + String.join("</field><field>", rows) + "</field></fields>";
    }

    /** Each file holds its own name. */
    protected void given(String... names) throws IOException {
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), name);
        }
    }

    protected String text(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    protected List<String> filesIn(String name) throws IOException {
        Path top = folder.resolve(name);
        try (Stream<Path> files = Files.walk(top)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> top.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }
}

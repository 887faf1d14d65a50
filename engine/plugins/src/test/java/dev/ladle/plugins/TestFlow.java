package dev.ladle.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.jobs.run.JobRun;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Steps or entries in a row, each given as its type, a space and its tags. Steps are named by position, from 1. */
public final class TestFlow {
    private TestFlow() {}

    public static String xml(String... steps) {
        StringBuilder hops = new StringBuilder();
        StringBuilder nodes = new StringBuilder();
        for (int i = 0; i < steps.length; i++) {
            nodes.append(node("step", i + 1, steps[i]));
            if (i > 0) {
                hops.append("<hop><from>%d</from><to>%d</to><enabled>Y</enabled></hop>".formatted(i, i + 1));
            }
        }
        return "<transformation><info><name>Test</name></info><order>" + hops + "</order>" + nodes
                + "</transformation>";
    }

    /** A step that gives one String field, named text. */
    public static String texts(String... values) {
        return "DataGrid <fields><field><name>text</name><type>String</type></field></fields><data>"
                + Stream.of(values)
                        .map("<line><item>%s</item></line>"::formatted)
                        .collect(Collectors.joining())
                + "</data>";
    }

    /** The last step's rows go to {@code rows}, with commas between their values. */
    public static Run start(RunOptions options, Collection<String> rows, String... steps) {
        return Plan.of((Transformation) KettleFiles.parse(xml(steps)))
                .start(options.tapping(Integer.toString(steps.length), Port.OUTPUT, batch -> {
                    for (int row = 0; row < batch.size(); row++) {
                        rows.add(batch.row(row).stream().map(String::valueOf).collect(Collectors.joining(",")));
                    }
                }));
    }

    public static List<String> rows(RunOptions options, String... steps) {
        List<String> rows = new ArrayList<>();
        assertThat(start(options, rows, steps).await().failure().map(failure -> failure.describe()))
                .isEmpty();
        return rows;
    }

    public static String failure(RunOptions options, String... steps) {
        return start(options, new ArrayList<>(), steps)
                .await()
                .failure()
                .orElseThrow()
                .describe();
    }

    /** The log of a job with this entry, which ends in whether it succeeded. */
    public static String entry(RunOptions options, String entry) {
        String job = "<job><entries>" + node("entry", 1, "SPECIAL <start>Y</start>") + node("entry", 2, entry)
                + "</entries><hops><hop><from>1</from><to>2</to><enabled>Y</enabled><unconditional>Y</unconditional></hop></hops></job>";
        List<LogLine> log = new CopyOnWriteArrayList<>();
        var status = JobRun.start((Job) KettleFiles.parse(job), options.logging(LogLevel.ERROR, log::add))
                .await()
                .status();
        return log + " " + status;
    }

    private static String node(String tag, int name, String typeAndTags) {
        String[] parts = (typeAndTags + " ").split(" ", 2);
        return "<" + tag + "><name>" + name + "</name><type>" + parts[0] + "</type>" + parts[1] + "</" + tag + ">";
    }
}

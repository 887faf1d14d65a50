package dev.ladle.jobs;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.Variables;
import dev.ladle.jobs.run.JobRun;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a small job for a test, and runs it with a folder of the test's as its working folder. */
public final class TestJob {
    private final Path folder;
    private final String name;
    private final StringBuilder body = new StringBuilder();
    private final StringBuilder entries = new StringBuilder();
    private final StringBuilder hops = new StringBuilder();
    private final StringWriter log = new StringWriter();

    public TestJob(Path folder) {
        this(folder, "main");
    }

    /** It begins with an entry named START. */
    public TestJob(Path folder, String name) {
        this(folder, name, "");
    }

    public TestJob(Path folder, String name, String startSettings) {
        this.folder = folder;
        this.name = name;
        entry("START", "SPECIAL", "<start>Y</start>" + startSettings);
    }

    public TestJob entry(String name, String type, String settings) {
        entries.append("<entry><name>%s</name><type>%s</type>%s</entry>".formatted(name, type, settings));
        return this;
    }

    /** Entries that each add their name and a space to the {@link #trace()}, with its variables expanded. */
    public TestJob notes(String... names) {
        for (String note : names) {
            entry(
                    note,
                    "WRITE_TO_FILE",
                    "<filename>trace.txt</filename><appendFile>Y</appendFile><content>" + note + " </content>");
        }
        return this;
    }

    /** Joins each entry to the next unconditionally. */
    public TestJob hops(String... names) {
        return join("<unconditional>Y</unconditional>", names);
    }

    public TestJob onSuccess(String... names) {
        return join("<evaluation>Y</evaluation>", names);
    }

    public TestJob onFailure(String from, String to) {
        return join("<evaluation>N</evaluation>", from, to);
    }

    /** XML beside the entries, such as a connection or the parameters. */
    public TestJob with(String xml) {
        body.append(xml);
        return this;
    }

    /** Saves NAME.kjb in the folder. */
    public Job save() {
        return (Job) save(
                "<job><name>%s</name>%s<entries>%s</entries><hops>%s</hops></job>".formatted(name, body, entries, hops),
                name + ".kjb");
    }

    /** Saves NAME.ktr in the folder: a chain of steps, each given as its type, a space and its settings. */
    public TestJob transformation(String name, String info, String... steps) {
        StringBuilder xml = new StringBuilder();
        StringBuilder order = new StringBuilder();
        for (int i = 0; i < steps.length; i++) {
            String[] parts = (steps[i] + " ").split(" ", 2);
            xml.append("<step><name>step %d</name><type>%s</type>%s<GUI><draw>Y</draw></GUI></step>"
                    .formatted(i, parts[0], parts[1]));
            if (i > 0) {
                order.append("<hop><from>step %d</from><to>step %d</to><enabled>Y</enabled></hop>".formatted(i - 1, i));
            }
        }
        save(
                "<transformation><info><name>%s</name>%s</info><order>%s</order>%s</transformation>"
                        .formatted(name, info, order, xml),
                name + ".ktr");
        return this;
    }

    public RunOptions options() {
        return RunOptions.defaults()
                .variables(Variables.NONE.with("user.dir", folder.toString()))
                .logging(LogLevel.BASIC, line -> log.append(line.subject() + " - " + line.text() + "\n"));
    }

    public JobRun.Outcome run() {
        return JobRun.start(save(), options()).await();
    }

    public String log() {
        return log.toString();
    }

    public String trace() throws IOException {
        Path trace = folder.resolve("trace.txt");
        return Files.exists(trace) ? Files.readString(trace).strip() : "";
    }

    private Document save(String xml, String fileName) {
        Document document = KettleFiles.parse(xml).at(folder.resolve(fileName));
        KettleFiles.save(document, folder.resolve(fileName));
        return document;
    }

    private TestJob join(String kind, String... names) {
        for (int i = 1; i < names.length; i++) {
            hops.append("<hop><from>%s</from><to>%s</to>%s</hop>".formatted(names[i - 1], names[i], kind));
        }
        return this;
    }
}

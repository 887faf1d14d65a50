package dev.ladle.designer.insight;

import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogTail;
import dev.ladle.engine.run.Plan;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.StepMetrics;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.engine.variable.Variables;
import dev.ladle.picture.Figures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import javafx.animation.AnimationTimer;
import javafx.scene.Scene;

/**
 * Takes a sample of a small file, lays it out unseen, and then copies the file in a run. Most of the wait for a first
 * sample, and much of a first run, is the loading of classes and the running of cold code, in the engine and in JavaFX's
 * table, and this gets that done before the user asks.
 */
public final class Rehearsal extends AnimationTimer {
    private static final int LINES = 20_000;

    /** Enough for the JVM to compile what each sample runs. */
    private static final int ROUNDS = 4;

    /** Enough batches for the JVM to optimise the loops that read and write text. */
    private static final int RUNS = 10;

    private static final List<String> TOWNS =
            List.of("Oslo", "Rome", "Zürich", "\"Washington, D.C.\"", "", "Buenos Aires");

    private static final String FLOW = """
            <transformation><order><hop><from>Read</from><to>Filter</to></hop>
            <hop><from>Filter</from><to>Write</to></hop></order>
            <step><name>Read</name><type>CsvInput</type><filename>${FILE}</filename><separator>,</separator>
            <enclosure>"</enclosure><encoding>UTF-8</encoding><lazy_conversion>N</lazy_conversion><fields>
            <field><name>id</name><type>Integer</type><format>0</format></field>
            <field><name>time</name><type>Date</type><format>yyyy-MM-dd HH:mm:ss</format></field>
            <field><name>price</name><type>Number</type><format>0.00</format></field>
            <field><name>town</name><type>String</type></field></fields></step>
            <step><name>Filter</name><type>FilterRows</type><compare><condition><leftvalue>town</leftvalue>
            <function>&lt;&gt;</function><value><type>String</type><text>Oslo</text></value></condition></compare></step>
            <step><name>Write</name><type>TextFileOutput</type><separator>,</separator><header>Y</header>
            <file><name>${COPY}</name></file></step>
            </transformation>""";

    private final Queue<Runnable> acts = new ArrayDeque<>();

    private Rehearsal(Scene window, SampleModel.Taken taken) {
        SampleView view = new SampleView(new SampleModel(new Sampler(new Discoveries()), Runnable::run));
        Scene unseen = new Scene(view, 700, 260);
        unseen.getStylesheets().setAll(window.getStylesheets());
        acts.addAll(List.of(view::applyCss, view::layout));
        for (int round = 0; round < ROUNDS; round++) {
            acts.addAll(List.of(() -> view.show(taken), view::applyCss, view::layout));
        }
    }

    /** Call it once the window is up. If it fails, the first sample and run are only slower. */
    public static void start(Scene window, Background background) {
        background.call(
                Rehearsal::sample,
                taken -> {
                    new Rehearsal(window, taken).start();
                    background.call(Rehearsal::run, _ -> {}, _ -> {});
                },
                _ -> {});
    }

    /** Controls may be laid out on the UI thread only, so each frame takes one part and the user's input comes between. */
    @Override
    public void handle(long now) {
        if (acts.size() == 1) {
            stop();
        }
        acts.remove().run();
    }

    static SampleModel.Taken sample() throws IOException, InterruptedException {
        Path file = input();
        try {
            SampleModel.Subject subject = new SampleModel.Subject(
                    Transformation.parse(FLOW), "Filter", Variables.NONE.with("FILE", file.toString()));
            for (int round = 1; round < ROUNDS; round++) {
                SampleModel.profiled(new Sampler(new Discoveries()), subject, Sampler.Leave.UNASKED);
            }
            return SampleModel.profiled(new Sampler(new Discoveries()), subject, Sampler.Leave.UNASKED);
        } finally {
            Files.delete(file);
        }
    }

    /**
     * Returns how many rows it wrote, as the canvas would say it. It has none of the user's variables, which may name log
     * tables.
     */
    static String run() throws IOException {
        Path file = input();
        Path copy = temporaryFile();
        try {
            Plan plan = Plan.of(Transformation.parse(FLOW));
            RunOptions options = RunOptions.defaults()
                    .variables(Variables.NONE.with("FILE", file.toString()).with("COPY", copy.toString()))
                    .logging(LogLevel.BASIC, new LogTail());
            long written = 0;
            for (int round = 0; round < RUNS; round++) {
                written += plan.start(options).await().metrics().stream()
                        .mapToLong(StepMetrics::output)
                        .sum();
            }
            return Figures.rows(written);
        } finally {
            Files.delete(file);
            Files.delete(copy);
        }
    }

    private static Path input() throws IOException {
        StringBuilder lines = new StringBuilder();
        for (int line = 0; line < LINES; line++) {
            lines.append(line * 37)
                    .append(",2026-03-")
                    .append(10 + line % 19)
                    .append(" 12:30:")
                    .append(10 + line % 47)
                    .append(',')
                    .append(line % 997)
                    .append(line % 3 == 0 ? ".25," : ".50,")
                    .append(TOWNS.get(line % TOWNS.size()))
                    .append('\n');
        }
        return Files.writeString(temporaryFile(), lines);
    }

    /** The user may close the window in the middle of a rehearsal, which does not hold the application up. */
    private static Path temporaryFile() throws IOException {
        Path file = Files.createTempFile("ladle-", ".csv");
        file.toFile().deleteOnExit();
        return file;
    }
}

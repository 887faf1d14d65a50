package dev.ladle.designer.insight;

import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.check.Discoveries;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.sample.Sampler;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import javafx.animation.AnimationTimer;
import javafx.scene.Scene;

/**
 * Takes a sample of a small file and lays it out unseen. Most of the wait for a first sample is the loading of classes
 * and the running of cold code, in the engine and in JavaFX's table, and this gets that done before the user asks.
 */
public final class Rehearsal extends AnimationTimer {
    private static final int LINES = 20_000;

    /** Enough for the JVM to compile what each sample runs. */
    private static final int ROUNDS = 4;

    private static final String FLOW = """
            <transformation><order><hop><from>Read</from><to>Filter</to></hop></order>
            <step><name>Read</name><type>CsvInput</type><filename>${FILE}</filename><separator>,</separator><fields>
            <field><name>id</name><type>Integer</type><format>0</format></field>
            <field><name>day</name><type>Date</type><format>yyyy-MM-dd</format></field>
            <field><name>price</name><type>Number</type><format>0.00</format></field>
            <field><name>town</name><type>String</type></field></fields></step>
            <step><name>Filter</name><type>FilterRows</type><compare><condition><leftvalue>town</leftvalue>
            <function>=</function><value><type>String</type><text>Oslo</text></value></condition></compare></step>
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

    /** Call it once the window is up. If it fails, the first sample is only slower. */
    public static void start(Scene window, Background background) {
        background.call(Rehearsal::sample, taken -> new Rehearsal(window, taken).start(), _ -> {});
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
        Path file = Files.createTempFile("ladle-", ".csv");
        try {
            StringBuilder lines = new StringBuilder();
            for (int line = 0; line < LINES; line++) {
                lines.append(line)
                        .append(",2026-03-")
                        .append(10 + line % 19)
                        .append(',')
                        .append(line % 97)
                        .append(line % 10 == 0 ? ".25,Oslo\n" : ".50,Rome\n");
            }
            Files.writeString(file, lines);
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
}

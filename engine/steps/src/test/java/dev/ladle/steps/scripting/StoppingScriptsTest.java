package dev.ladle.steps.scripting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.log.LogLine;
import dev.ladle.engine.run.Run;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.steps.Flow;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class StoppingScriptsTest {
    @Test
    void stopEndsAScriptThatCatchesEverything() throws Exception {
        assertStops(
                "ScriptValueMod",
                "<script>writeToLog('b', 'looping'); for (;;) try { while (true); } catch (e) {}</script>");
    }

    @Test
    void stopEndsAScriptOnAllCores() throws Exception {
        assertStops("ScriptValueMod", "<compatible>N</compatible><script>var i = 0; while (true) i++;</script>");
    }

    @Test
    void stopEndsAClassThatCatchesEverything() throws Exception {
        assertStops("UserDefinedJavaClass", """
                <definitions><definition><class_type>TRANSFORM_CLASS</class_type><class_name>Processor</class_name>
                <class_source>public boolean processRow(StepMetaInterface smi, StepDataInterface sdi) {
                  logBasic("looping");
                  for (;;) try { Thread.sleep(1); while (true); } catch (Exception e) {}
                }</class_source></definition></definitions>""");
    }

    private static void assertStops(String type, String settings) throws Exception {
        CountDownLatch looping = new CountDownLatch(1);
        Consumer<LogLine> log = line -> {
            if (line.text().equals("looping")) {
                looping.countDown();
            }
        };
        Run run = new Flow()
                .step("in", "RowGenerator", "<limit>1</limit>")
                .step("script", type, settings)
                .hops("in", "script")
                .plan()
                .start(RunOptions.defaults().logging(LogLevel.BASIC, log));
        // A stateless script cannot say that it has begun.
        assertThat(looping.await(settings.contains("looping") ? 30 : 1, TimeUnit.SECONDS))
                .isEqualTo(settings.contains("looping"));
        run.stop();
        assertThat(run.await().status()).isEqualTo(Status.STOPPED);
    }
}

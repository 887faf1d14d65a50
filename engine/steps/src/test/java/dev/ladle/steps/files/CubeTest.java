package dev.ladle.steps.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.run.Port;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.run.RunResult;
import dev.ladle.steps.EngineSetup;
import dev.ladle.steps.Flow;
import dev.ladle.steps.Table;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CubeTest {
    private static final Table ROWS = Table.of(List.of(
            "id:Integer:000 | name:String | at:Timestamp",
            "1 | é | 2020-01-31 10:00:00.123456789",
            "<null> | <empty> | <null>",
            "3 | <null> | 1960-01-01"));

    @TempDir
    private Path folder;

    private String file() {
        return "<file><name>" + folder.resolve("a.cube") + "</name></file>";
    }

    private void write(EngineSetup setup) {
        Flow flow =
                new Flow().dummies("rows").step("write", "CubeOutput", file()).hops("rows", "write");
        assertThat(setup.run(flow.plan(), RunOptions.defaults().replacing("rows", ROWS.source(setup.batchSize())))
                        .failure())
                .isEmpty();
    }

    private RunResult read(EngineSetup setup, String settings, Table seen) {
        return setup.run(
                new Flow().step("read", "CubeInput", settings + file()).plan(),
                RunOptions.defaults().tapping("read", Port.OUTPUT, seen));
    }

    @Test
    void rowsComeBackWithTheirFields() throws IOException {
        for (EngineSetup setup : EngineSetup.MATRIX) {
            write(setup);
            Table all = new Table();
            Table some = new Table();
            assertThat(read(setup, "", all).failure()).isEmpty();
            assertThat(read(setup, "<limit>2</limit>", some).failure()).isEmpty();
            assertThat(all.schema()).isEqualTo(ROWS.schema());
            assertThat(all.lines()).isEqualTo(ROWS.lines());
            assertThat(some.lines()).isEqualTo(ROWS.lines().subList(0, 2));
        }
        try (InputStream bytes = new GZIPInputStream(Files.newInputStream(folder.resolve("a.cube")))) {
            assertThat(bytes.readNBytes(8)).containsExactly(0, 0, 0, 3, 0, 0, 0, 5);
        }
    }

    @Test
    void aFileThatWasCutShortIsAnError() throws IOException {
        EngineSetup setup = EngineSetup.MATRIX.getFirst();
        write(setup);
        byte[] whole = Files.readAllBytes(folder.resolve("a.cube"));
        Files.write(folder.resolve("a.cube"), Arrays.copyOf(whole, whole.length - 12));
        assertThat(read(setup, "", new Table()).failure().orElseThrow().describe())
                .contains("a.cube", "can't be read");
    }
}

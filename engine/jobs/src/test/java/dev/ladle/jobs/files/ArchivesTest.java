package dev.ladle.jobs.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.call.Result;
import dev.ladle.jobs.EntryTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest extends EntryTestBase {
    private static final String UNZIP =
            tags("zipfilename=a.zip", "targetdirectory=file://${user.dir}/out", "createfolder=Y");

    private void archive(byte[] content, String... names) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(content);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"../beside/x", "..\\beside\\x", "/../beside/x", "link/x"})
    void anEntryCannotLeaveTheTarget(String name) throws IOException {
        given("beside/old", "out/old");
        Files.createSymbolicLink(folder.resolve("out/link"), folder.resolve("beside"));
        archive(new byte[1], "good", name);
        fails("UNZIP", UNZIP + tags("afterunzip=1"), "leads out of the folder");
        assertThat(filesIn(".")).containsExactly("a.zip", "beside/old", "main.kjb", "out/old");
    }

    @Test
    void anArchivePastTheLimitIsRefused() throws IOException {
        archive(new byte[1 << 20], "a", "b");
        String limit = "<attributes><group><name>Ladle</name><attribute>" + tags("key=most_megabytes", "value=1")
                + "</attribute></group></attributes>";
        fails("UNZIP", UNZIP + limit, "more than 1 MB");
        assertThat(filesIn("out")).isEmpty();
    }

    @Test
    void aDamagedEntryIsNotWrittenAndItsArchiveStays() throws IOException {
        archive(new byte[1000], "a");
        byte[] bytes = Files.readAllBytes(folder.resolve("a.zip"));
        bytes[500] = 1;
        Files.write(folder.resolve("a.zip"), bytes);
        fails("UNZIP", UNZIP + tags("afterunzip=1"), "is damaged");
        assertThat(filesIn(".")).containsExactly("a.zip", "main.kjb");
    }

    @ParameterizedTest
    @CsvSource({
        "SKIP, out/a, 1",
        "OVERWRITE, newer, 1",
        "UNIQ, out/a, 2",
        "OVERWRITE_DIFF_SIZE, out/a, 1",
        "OVERWRITE_EQUAL_SIZE, newer, 1",
        "OVERWRITE_ZIP_BIG, out/a, 1",
        "OVERWRITE_ZIP_BIG_SMALL_EQUAL, newer, 1"
    })
    void anExistingFileOfTheSameSizeBehindAUrl(String action, String text, int files) throws IOException {
        given("out/a");
        archive("newer".getBytes(UTF_8), "a");
        succeeds("UNZIP", UNZIP + tags("iffileexists=" + action));
        assertThat(text("out/a")).isEqualTo(text);
        assertThat(filesIn("out")).hasSize(files);
    }

    @Test
    void anArchiveGrowsButNeverHoldsItselfOrANameTwice() throws IOException {
        String zip = tags(
                "zipfilename=in/all.zip",
                "sourcedirectory=in",
                "ifzipfileexists=1",
                "afterzip=1",
                "include_subfolders=Y");
        given("in/deep/a");
        succeeds("ZIP_FILE", zip);
        given("in/b");
        succeeds("ZIP_FILE", zip);
        given("in/b");
        fails("ZIP_FILE", zip, "duplicate entry");
        assertThat(filesIn("in")).containsExactly("all.zip", "b");
        succeeds("UNZIP", tags("zipfilename=in", "wildcardSource=.*\\.zip", "targetdirectory=out", "createfolder=Y"));
        assertThat(filesIn("out")).containsExactly("b", "deep/a");
    }

    @Test
    void aRowsFileKeepsAsMuchOfItsPathAsAsked() throws IOException {
        given("in/deep/a");
        runOnRows(
                "SELECT 'in/deep/a', '', '', 'a.zip'",
                "ZIP_FILE",
                tags("isfromprevious=Y", "stored_source_path_depth=2 : transfer/input.txt"));
        succeeds("UNZIP", UNZIP);
        assertThat(filesIn("out")).containsExactly("deep/a");
    }

    @Test
    void aMissingArchiveFailsHoweverManyErrorsAreAllowed() {
        fails("UNZIP", UNZIP + tags("success_condition=success_if_errors_less", "nr_limit=5"), "There is no file");
    }

    @Test
    void theWildcardOfASingleArchiveIsNotRead() throws IOException {
        archive(new byte[1], "a");
        succeeds("UNZIP", UNZIP + tags("wildcardSource=*.zip"));
    }

    @Test
    void aRowWithoutASourceOrAnArchiveIsSkipped() throws IOException {
        given("a");
        Result result = runOnRows(
                "VALUES ('', '', '', 'none.zip'), ('a', '', '', ''), ('a', '', '', 'a.zip')",
                "ZIP_FILE",
                tags("isfromprevious=Y"));
        assertThat(result.success()).as(log).isTrue();
        assertThat(folder.resolve("a.zip")).exists();
    }
}

package dev.ladle.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.FileOperations;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every file system of a plugin has to do, on a real server. */
public abstract class FileSystemContract {
    protected static final String TEXT_FIELD = "<fields><field><name>text</name><type>String</type></field></fields>";

    /** Enough for three parts. */
    protected static final int LARGE = 17 << 20;

    /** Each test has its own. */
    protected final String folder = "t" + UUID.randomUUID();

    /** With no slash at its end. */
    protected abstract String root();

    protected abstract Variables variables();

    protected String url(String path) {
        return root() + "/" + folder + "/" + path;
    }

    protected Location at(String path) {
        return Location.of(url(path), Path.of(""), variables());
    }

    protected RunOptions options() {
        return RunOptions.defaults().variables(variables());
    }

    protected static void put(Location file, String text) throws IOException {
        file.createParentFolder();
        try (PendingFile out = file.write()) {
            out.write(text.getBytes(UTF_8));
            out.commit();
        }
    }

    protected static String text(Location file) throws IOException {
        return new String(FileOperations.bytes(file), UTF_8);
    }

    protected static String textOutput(String type, String url, String fileTags) {
        return type
                + " <separator>,</separator><header>Y</header><format>UNIX</format><create_parent_folder>Y</create_parent_folder>"
                + "<file><name>" + url + "</name>" + fileTags + "</file>";
    }

    protected static String textInput(String type, String url, String fileTags) {
        return type + " <separator>,</separator><header>Y</header><nr_headerlines>1</nr_headerlines><file><name>" + url
                + "</name>" + fileTags + "<type>CSV</type></file>" + TEXT_FIELD;
    }

    protected static void writeInPieces(PendingFile out, byte[] bytes) throws IOException {
        for (int from = 0; from < bytes.length; from += 1 << 20) {
            out.write(bytes, from, 1 << 20);
            out.release();
        }
    }

    @Test
    void listsFilesAndFoldersWithAwkwardNames() throws IOException {
        put(at("a b+ü%25.txt"), "12345");
        put(at("below/empty"), "");
        assertThat(at("").children())
                .extracting(Location::name, Location::isFolder)
                .containsExactlyInAnyOrder(tuple("a b+ü%.txt", false), tuple("below", true));
        Location again = Location.of(at("a b+ü%25.txt").url(), Path.of(""), variables());
        assertThat(text(again)).isEqualTo("12345");
        assertThat(again.size()).isEqualTo(5);
        assertThat(text(at("x/..//below/empty"))).isEmpty();
        assertThat(at("bel").exists()).isFalse();
        assertThatThrownBy(() -> at("bel").read()).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void aLargeFileReplacesTheOldOneOnlyWhenCommitted() throws IOException {
        byte[] bytes = new byte[LARGE];
        new Random(1).nextBytes(bytes);
        Location file = at("large");
        put(file, "old");
        try (PendingFile out = file.write()) {
            writeInPieces(out, bytes);
        }
        assertThat(text(file)).isEqualTo("old");
        assertThat(at("").children()).containsExactly(file);
        try (PendingFile out = file.write()) {
            writeInPieces(out, bytes);
            assertThat(text(file)).isEqualTo("old");
            out.commit();
        }
        assertThat(Arrays.mismatch(FileOperations.bytes(file), bytes)).isEqualTo(-1);
    }

    @Test
    void readsAtAnyPositionButNeverFromTwoVersions() throws IOException {
        put(at("file"), "0123456789");
        try (SeekableByteChannel channel = at("file").channel()) {
            ByteBuffer three = ByteBuffer.allocate(3);
            assertThat(channel.position(4).read(three)).isEqualTo(3);
            assertThat(three.array()).asString(UTF_8).isEqualTo("456");
            put(at("file"), "abcdefghij");
            assertThatThrownBy(() -> channel.position(0).read(three.clear())).hasMessageContaining("replaced");
        }
    }

    @Test
    void textStepsWriteAndReadByWildcard() {
        TestFlow.rows(
                options(),
                TestFlow.texts("a", "b", "c"),
                textOutput("TextFileOutput", url("out"), "<extention>csv</extention><splitevery>3</splitevery>"));
        assertThat(TestFlow.rows(options(), textInput("TextFileInput", url(""), "<filemask>.*csv</filemask>")))
                .containsExactly("a", "b", "c");
    }

    @Test
    void aRunThatFailsLeavesTheOldFile() throws IOException {
        put(at("kept"), "old");
        String abort = "Abort <row_threshold>1</row_threshold><abort_option>ABORT_WITH_ERROR</abort_option>";
        assertThat(TestFlow.failure(
                        options(), TestFlow.texts("a", "b"), abort, textOutput("TextFileOutput", url("kept"), "")))
                .isNotEmpty();
        assertThat(text(at("kept"))).isEqualTo("old");
    }

    @Test
    void entriesCopyMoveZipAndDelete(@TempDir Path local) throws IOException {
        Files.writeString(Files.createDirectory(local.resolve("sub")).resolve("a.txt"), "a");
        String route =
                "<include_subfolders>Y</include_subfolders><create_destination_folder>Y</create_destination_folder><fields><field><source_filefolder>%s</source_filefolder><destination_filefolder>%s</destination_filefolder></field></fields>";
        succeeds("COPY_FILES " + route.formatted(local, url("in")));
        succeeds("MOVE_FILES " + route.formatted(url("in"), url("done")));
        assertThat(at("in/sub/a.txt").exists()).isFalse();
        succeeds("ZIP_FILE <zipfilename>" + url("a.zip") + "</zipfilename><sourcedirectory>" + url("done/sub")
                + "</sourcedirectory>");
        succeeds("UNZIP <zipfilename>" + url("a.zip") + "</zipfilename><targetdirectory>" + url("unpacked")
                + "</targetdirectory><createfolder>Y</createfolder>");
        assertThat(text(at("unpacked/a.txt"))).isEqualTo("a");
        assertThat(text(Location.of("zip:" + url("a.zip") + "!/a.txt", local, variables())))
                .isEqualTo("a");
        succeeds("CREATE_FOLDER <foldername>" + url("new") + "</foldername>");
        assertThat(at("new").isFolder()).isTrue();
        assertThat(at("new").children()).isEmpty();
        succeeds("CREATE_FILE <filename>" + url("new/flag") + "</filename>");
        assertThat(at("new/flag").size()).isZero();
        succeeds(deleting(url("")));
        assertThat(at("new/flag").exists()).isFalse();
        assertThat(at("done/sub/a.txt").exists()).isFalse();
    }

    @Test
    void refusesWhatWouldLoseFiles() throws IOException {
        put(at("full/file"), "kept");
        assertThat(TestFlow.entry(options(), deleting(root()))).contains("root").endsWith("FAILED");
        assertThatThrownBy(() -> FileOperations.delete(at("full"))).hasMessageContaining("not empty");
        assertThatThrownBy(() -> FileOperations.move(at("full/file"), at("full/./file")))
                .hasMessageContaining("same file");
        assertThatThrownBy(() -> FileOperations.inside(at("full"), "../other")).hasMessageContaining("leads");
        assertThat(text(at("full/file"))).isEqualTo("kept");
    }

    protected void succeeds(String entry) {
        assertThat(TestFlow.entry(options(), entry)).endsWith("SUCCEEDED");
    }

    private static String deleting(String url) {
        return "DELETE_FOLDERS <fields><field><name>" + url + "</name></field></fields>";
    }
}

package dev.ladle.steps.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.steps.Trial;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Steps on files and folders that the text cases cannot spell. */
class FileStepsTest {
    @TempDir
    Path folder;

    @Test
    void aTableGivesItsOwnFieldsAndNoDeletedRecords() throws IOException {
        ByteBuffer table = ByteBuffer.allocate(97 + 3 * 8).order(ByteOrder.LITTLE_ENDIAN);
        table.put(0, (byte) 3).putInt(4, 3).putShort(8, (short) 97).putShort(10, (short) 8);
        table.put(32, "T".getBytes(ISO_8859_1)).put(43, (byte) 'C').put(48, (byte) 3);
        table.put(64, "N".getBytes(ISO_8859_1)).put(75, (byte) 'N').put(80, (byte) 4);
        table.put(96, "\r ü   1.5*old   2 b      ".getBytes(ISO_8859_1));
        Path file = Files.write(folder.resolve("a.dbf"), table.array());
        assertThat(rows("XBaseInput", "<file_dbf>" + file + "</file_dbf>")).containsExactly("ü|1.5", "b|<null>");
    }

    @Test
    void subfoldersAreListedAtAnyDepth() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("a/b")).resolve("file"), "");
        List<String> rows = rows("GetSubFolders", "<file><name>" + folder + "</name></file>");
        assertThat(rows).hasSize(2);
        assertThat(rows.getLast()).contains("/a/b|b|").endsWith("|1");
    }

    @Test
    void subfoldersAreSortedByTheirWholePaths() throws IOException {
        Files.createDirectories(folder.resolve("a/b"));
        Files.createDirectories(folder.resolve("a-1"));
        assertThat(rows("GetSubFolders", "<file><name>" + folder + "</name></file>"))
                .map(row -> row.split("\\|", -1)[1])
                .containsExactly("a", "a-1", "b");
    }

    @Test
    void appendedPropertiesKeepTheOtherKeys() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "a=old\nb=kept\n");
        Trial trial = new Trial(
                "PropertyOutput",
                "<keyfield>k</keyfield><valuefield>v</valuefield><file><name>" + file
                        + "</name><append>Y</append></file>");
        assertThat(trial.input("k:String | v:String", "a | new").rows()).hasSize(1);
        assertThat(Files.readAllLines(file)).contains("a=new", "b=kept");
    }

    @Test
    void positionsCanCountTheBytesOfAnotherEncoding() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "日本ab\n", Charset.forName("Shift_JIS"));
        assertThat(
                        rows(
                                "TextFileInput",
                                "<file><name>" + file
                                        + "</name><type>Fixed</type></file><encoding>Shift_JIS</encoding><length>Bytes</length>"
                                        + "<fields><field><name>t</name><position>2</position><length>3</length></field></fields>"))
                .containsExactly("本a");
    }

    @Test
    void failingLinesAreListedAndBadFilesSkipped() throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "1\nx\n");
        Path lists = Files.createDirectory(folder.resolve("lists"));
        String ignoring =
                "<error_ignored>Y</error_ignored><skip_bad_files>Y</skip_bad_files><fields><field><name>n</name><type>Integer</type></field></fields>";
        assertThat(rows(
                        "TextFileInput",
                        "<file><name>" + file
                                + "</name></file><separator>,</separator><line_number_files_destination_directory>"
                                + lists + "</line_number_files_destination_directory>" + ignoring))
                .containsExactly("1", "<null>");
        assertThat(lists.toFile().listFiles()[0]).hasContent("2");

        Trial packed = new Trial(
                        "TextFileInput",
                        "<file><name>" + file
                                + "</name><compression>GZip</compression></file><file_error_field>file</file_error_field>"
                                + ignoring)
                .withErrorHop();
        assertThat(packed.failure()).isEqualTo("(the run did not fail)");
        assertThat(packed.rejected().getLast()).contains(file.toString());
    }

    private static List<String> rows(String type, String settings) {
        return new Trial(type, settings)
                .rows().stream().map(line -> line.replaceAll(" *\\| *", "|")).toList();
    }
}

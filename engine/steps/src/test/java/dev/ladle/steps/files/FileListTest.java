package dev.ladle.steps.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.file.Location;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import dev.ladle.steps.Flow;
import dev.ladle.steps.files.FileList.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileListTest {
    @TempDir
    Path folder;

    @Test
    void rowsAreReadAndWrittenInterleaved() {
        Element step = Element.parse("<step><file><name>a</name><filemask/><file_required>Y</file_required>"
                + "<name>b</name><filemask>x</filemask><type>CSV</type></file></step>");
        Entry second = new Entry("b", "x", "", false, false);
        assertThat(Binding.read(FileList.class, step).entries())
                .containsExactly(new Entry("a", "", "", true, false), second);

        FileList changed = new FileList(List.of(second, new Entry("c", "", "y", true, true), second));
        Element written = Binding.write(step, changed);
        assertThat(Binding.read(FileList.class, written)).isEqualTo(changed);
        assertThat(Binding.read(FileList.class, Binding.write(written, FileList.of("z"))))
                .isEqualTo(FileList.of("z"));
        assertThat(written.text("file/type")).isEqualTo("CSV");
    }

    @Test
    void wildcardsChooseFilesInOrderOfTheirPaths() throws IOException {
        Files.createDirectory(folder.resolve("sub"));
        Files.createSymbolicLink(folder.resolve("sub/loop"), folder);
        for (String name : List.of("b.csv", "a.csv", "old.csv", "a.txt", "sub/c.csv")) {
            Files.createFile(folder.resolve(name));
        }
        assertThat(names(new Entry(".", ".*\\.csv", "old.*", true, false))).containsExactly("a.csv", "b.csv");
        assertThat(names(new Entry(".", ".*\\.csv", "old.*", true, true))).containsExactly("a.csv", "b.csv", "c.csv");
        assertThat(names(new Entry("missing", "", "", false, false))).isEmpty();
        assertThatThrownBy(() -> names(new Entry(".", "z", "", true, false))).hasMessageContaining("required");
        assertThatThrownBy(() -> names(new Entry(".", "*.csv", "", true, false)))
                .hasMessageContaining("not a regular expression");
    }

    @Test
    void anArchiveIsAFolder() throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("all.zip")))) {
            zip.putNextEntry(new ZipEntry("in/b.csv"));
            zip.putNextEntry(new ZipEntry("a.csv"));
        }
        assertThat(names(new Entry("zip:all.zip", ".*csv", "", true, true))).containsExactly("a.csv", "b.csv");
    }

    private List<String> names(Entry entry) throws IOException {
        Environment environment =
                Environment.of(new Flow().transformation(), Variables.NONE.with("user.dir", folder.toString()));
        return new FileList(List.of(entry))
                .files(environment).stream().map(Location::name).toList();
    }
}

package dev.ladle.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocationTest {
    @TempDir
    Path folder;

    @Test
    void everySpellingNamesTheSameFile() {
        Path file = folder.resolve("a b+é 5%.csv");
        List<String> spellings = List.of(
                file.toString(),
                folder + "\\sub\\..\\a b+é 5%.csv",
                "file://" + file,
                "FILE:" + file,
                file.toUri().toString(),
                Location.of(file).url());
        assertThat(spellings)
                .allSatisfy(name -> assertThat(Location.of(name).path()).contains(file));
    }

    @Test
    void aPlainNameIsRelativeAndNotDecoded() {
        assertThat(Location.of("at:10%20.csv").path())
                .contains(Path.of("at:10%20.csv").toAbsolutePath());
    }

    @Test
    void readsInsideArchives() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")))) {
            zip.putNextEntry(new ZipEntry("in/b c.txt"));
            zip.write("zipped".getBytes(UTF_8));
        }
        try (OutputStream gzip = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.gz")))) {
            gzip.write("gzipped".getBytes(UTF_8));
        }
        assertThat(read("zip:" + folder.toUri() + "a.zip!/in/b%20c.txt")).isEqualTo("zipped");
        assertThat(read("gz:" + folder + "/a.gz")).isEqualTo("gzipped");
        assertThat(read("gz:" + folder.toUri() + "a.gz!/a")).isEqualTo("gzipped");
        assertThat(Location.of("zip:" + folder + "/a.zip!/other").exists()).isFalse();
        assertThatThrownBy(() -> read("gz:" + folder + "/a.zip")).hasMessageContaining("a.zip cannot be unpacked");
    }

    @Test
    void anotherSchemeIsRefusedWithoutShowingItsPassword() {
        assertThatThrownBy(() -> Location.of("sftp://me:secret@example.invalid/a.csv"))
                .hasMessageContaining("'sftp:'")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aReleasedFileGoesOnAndShowsOnlyWhenCommitted() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        try (PendingFile pending = Location.of(file).write()) {
            pending.write('a');
            pending.release();
            pending.write('b');
            assertThat(file).hasContent("old");
            pending.commit();
        }
        try (PendingFile pending = Location.of(file).append()) {
            pending.write('c');
        }
        assertThat(file).hasContent("abc");
    }

    private static String read(String name) throws IOException {
        try (InputStream in = Location.of(name).read()) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}

package dev.ladle.steps.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.steps.sheets.ZipWriter.Block;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZipWriterTest {
    private final Random random = new Random(11);

    @TempDir
    Path folder;

    @Test
    void blocksOfAnySizeComeBackEndToEnd() throws IOException {
        Path file = folder.resolve("a.zip");
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (OutputStream out = Files.newOutputStream(file)) {
            ZipWriter zip = new ZipWriter(out);
            for (int entry = 0; entry < 60; entry++) {
                zip.startEntry("é/" + entry);
                entries.put("é/" + entry, addBlocks(zip));
            }
            zip.finish();
        }
        // The one reads the directory. The other reads the local headers, and verifies sizes and checksums.
        try (ZipFile listed = new ZipFile(file.toFile());
                ZipInputStream streamed = new ZipInputStream(Files.newInputStream(file))) {
            for (var entry : entries.entrySet()) {
                assertThat(streamed.getNextEntry().getName()).isEqualTo(entry.getKey());
                assertThat(streamed.readAllBytes()).isEqualTo(entry.getValue());
                assertThat(listed.getInputStream(listed.getEntry(entry.getKey())))
                        .hasBinaryContent(entry.getValue());
            }
        }
    }

    @Test
    void anEntryMayPassFourGigabytes() throws IOException {
        Path file = folder.resolve("a.zip");
        Block megabyte = new Block(new byte[1 << 20], 1 << 20);
        try (OutputStream out = Files.newOutputStream(file)) {
            ZipWriter zip = new ZipWriter(out);
            zip.startEntry("large");
            for (int i = 0; i < 4100; i++) {
                zip.add(megabyte);
            }
            zip.startEntry("small");
            zip.add(Block.of("text"));
            zip.finish();
        }
        try (ZipFile listed = new ZipFile(file.toFile())) {
            assertThat(listed.getEntry("large").getSize()).isEqualTo(4100L << 20);
            assertThat(listed.getInputStream(listed.getEntry("small"))).hasContent("text");
        }
    }

    private byte[] addBlocks(ZipWriter zip) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (int blocks = random.nextInt(5); blocks > 0; blocks--) {
            int length = random.nextInt(1 << random.nextInt(19));
            int variety = 1 << random.nextInt(9);
            byte[] bytes = new byte[length + 3];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = (byte) random.nextInt(variety);
            }
            zip.add(new Block(bytes, length));
            all.write(bytes, 0, length);
        }
        return all.toByteArray();
    }
}

package dev.ladle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import org.codehaus.janino.Scanner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryFolderTest {
    @Test
    void aSignedJarIsFoundThroughTheManifestAndLoadsUnsigned(@TempDir Path folder) throws Exception {
        assertThat(Scanner.class.getSigners()).isNotEmpty();
        Path signed = Path.of(Scanner.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        LibraryFolder.fill(folder, List.of(signed));
        try (var loader = new URLClassLoader(
                new URL[] {folder.resolve("ladle.jar").toUri().toURL()}, null)) {
            assertThat(loader.loadClass(Scanner.class.getName()).getSigners()).isNull();
        }
    }
}

package dev.ladle.cli;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * Copies the jars that Ladle runs from into one folder, for the launcher and the packages, and lists them in the manifest
 * of its {@code ladle.jar}. Signatures are left out: the JVM would read and check them at every start, and keeps the
 * classes of a signed jar out of its start-up cache.
 */
public final class LibraryFolder {
    private LibraryFolder() {}

    /** Takes the folder, and copies this JVM's class path. */
    public static void main(String[] args) throws IOException {
        fill(
                Path.of(args[0]),
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                        .map(Path::of)
                        .toList());
    }

    static void fill(Path folder, List<Path> jars) throws IOException {
        Files.createDirectories(folder);
        StringJoiner names = new StringJoiner(" ");
        // The JVM opens jars in this order until it finds what it looks for, and that is mostly in Ladle's own.
        for (Path jar : jars.stream()
                .sorted(Comparator.comparing(
                        each -> !String.valueOf(each.getFileName()).startsWith("ladle-")))
                .toList()) {
            String name = String.valueOf(jar.getFileName());
            removeSignatures(Files.copy(jar, folder.resolve(name)));
            names.add(name);
        }
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", Main.class.getName());
        manifest.getMainAttributes().putValue("Class-Path", names.toString());
        new JarOutputStream(Files.newOutputStream(folder.resolve("ladle.jar")), manifest).close();
    }

    private static void removeSignatures(Path jar) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> found = Files.find(
                        zip.getPath("/"), 2, (file, _) -> file.toString().matches("/META-INF/.*\\.(SF|RSA|DSA|EC)"))) {
            List<Path> signatures = found.toList();
            if (signatures.isEmpty()) {
                return;
            }
            for (Path signature : signatures) {
                Files.delete(signature);
            }
            Path file = zip.getPath(JarFile.MANIFEST_NAME);
            Manifest manifest = new Manifest(new ByteArrayInputStream(Files.readAllBytes(file)));
            // The sections for files hold their digests; those for packages stay.
            manifest.getEntries().keySet().removeIf(name -> !name.endsWith("/"));
            try (OutputStream out = Files.newOutputStream(file)) {
                manifest.write(out);
            }
        }
    }
}

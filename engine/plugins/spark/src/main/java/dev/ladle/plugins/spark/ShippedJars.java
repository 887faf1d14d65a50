package dev.ladle.plugins.spark;

import dev.ladle.engine.LadleException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/** The code that goes to the executors with each context, so that a worker needs nothing but Spark. */
final class ShippedJars {
    private ShippedJars() {}

    /** Ladle's class path and this plugin, without Spark's own jars or the designer's toolkit. */
    static List<Path> all() {
        try {
            Set<Path> entries = new LinkedHashSet<>();
            entries.add(Path.of(ShippedJars.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI()));
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                    .filter(entry -> !entry.isEmpty())
                    .map(entry -> Path.of(entry).toAbsolutePath())
                    .flatMap(entry -> Stream.concat(Stream.of(entry), namedInManifest(entry).stream()))
                    .filter(entry -> !String.valueOf(entry.getFileName()).contains("javafx"))
                    .filter(Files::exists)
                    .forEach(entries::add);
            List<Path> jars = new ArrayList<>();
            for (Path entry : entries) {
                jars.add(Files.isDirectory(entry) ? jarOf(entry) : entry);
            }
            return jars;
        } catch (IOException | URISyntaxException e) {
            throw new LadleException("Cannot gather Ladle's jars for the cluster: " + LadleException.describe(e), e);
        }
    }

    /** The launcher's class path is one jar, whose manifest names the others. */
    private static List<Path> namedInManifest(Path entry) {
        if (!Files.isRegularFile(entry)) {
            return List.of();
        }
        try (JarFile jar = new JarFile(entry.toFile())) {
            return Stream.ofNullable(jar.getManifest())
                    .flatMap(manifest ->
                            Stream.ofNullable(manifest.getMainAttributes().getValue("Class-Path")))
                    .flatMap(names -> Stream.of(names.strip().split("\\s+", -1)))
                    .filter(name -> !name.isEmpty())
                    .map(name -> Path.of(entry.toUri().resolve(name)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Path jarOf(Path classes) throws IOException {
        Path jar = Files.createTempFile("ladle-classes", ".jar");
        jar.toFile().deleteOnExit();
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                out.putNextEntry(
                        new JarEntry(classes.relativize(file).toString().replace(File.separatorChar, '/')));
                Files.copy(file, out);
            }
        }
        return jar;
    }
}

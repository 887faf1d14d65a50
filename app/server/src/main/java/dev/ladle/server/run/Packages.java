package dev.ladle.server.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.LogLevel;
import dev.ladle.engine.remote.ExecutionConfiguration;
import dev.ladle.engine.remote.FlowKind;
import dev.ladle.server.ServerContext;
import dev.ladle.server.http.Refused;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Unpacks uploaded zip files, each into a folder of its own that lasts as long as its run can be started. */
public final class Packages {
    private static final int MOST_ENTRIES = 10_000;
    /** How many times the limit on a request a package may hold when it is unpacked. */
    private static final int MOST_GROWTH = 8;

    private final ServerContext context;
    private final Path root;

    /** Removes those that an earlier server left. */
    public Packages(ServerContext context) {
        this.context = context;
        this.root = context.settings()
                .stateFolder()
                .resolve("packages")
                .toAbsolutePath()
                .normalize();
        remove(root);
    }

    /** The main file's address is what Carte answers with. */
    public record Unpacked(Launch launch, String mainFile) {}

    public Unpacked unpack(byte[] zip, FlowKind kind, String main) {
        Path folder = root.resolve(UUID.randomUUID().toString());
        try {
            Path files = Files.createDirectories(folder.resolve("files"));
            long bytes = extract(Files.write(folder.resolve("package.zip"), zip), files);
            Path file = inside(files, main);
            if (!Files.isRegularFile(file)) {
                throw new Refused(400, "The package holds no file '" + main + "'.");
            }
            Flow flow = Flow.uploaded(
                    context,
                    Flow.read(file, kind),
                    bytes / MOST_GROWTH,
                    () -> Flow.read(file, kind),
                    () -> remove(folder));
            return new Unpacked(
                    new Launch(flow, configuration(files), ""),
                    Location.of(file).url());
        } catch (IOException | IllegalArgumentException e) {
            remove(folder);
            throw new Refused(400, "The package cannot be unpacked as a zip file: " + LadleException.describe(e));
        } catch (RuntimeException e) {
            remove(folder);
            throw e;
        }
    }

    private static ExecutionConfiguration configuration(Path files) {
        Path file = files.resolve(ExecutionConfiguration.ENTRY_IN_PACKAGE);
        return Files.exists(file)
                ? ExecutionConfiguration.read(KettleFiles.readXml(file).root())
                : ExecutionConfiguration.of(Map.of(), Map.of(), LogLevel.BASIC);
    }

    /** Returns how many bytes it wrote. The sizes that a zip states are not believed. */
    private long extract(Path archive, Path files) throws IOException {
        long limit = (long) context.settings().limits().requestBytes() * MOST_GROWTH;
        long written = 0;
        byte[] buffer = new byte[64 << 10];
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            if (zip.size() > MOST_ENTRIES) {
                throw new Refused(413, "A package may hold at most " + MOST_ENTRIES + " files.");
            }
            for (ZipEntry entry :
                    zip.stream().filter(entry -> !entry.isDirectory()).toList()) {
                Path file = inside(files, entry.getName());
                Files.createDirectories(file.resolveSibling(""));
                try (InputStream in = zip.getInputStream(entry);
                        OutputStream out = Files.newOutputStream(file)) {
                    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                        written += count;
                        if (written > limit) {
                            throw new Refused(413, "Unpacked, a package may hold at most " + limit + " bytes.");
                        }
                        out.write(buffer, 0, count);
                    }
                }
            }
        }
        Files.delete(archive);
        return written;
    }

    private static Path inside(Path folder, String name) {
        Path file = folder.resolve(name.replace('\\', '/')).normalize();
        if (!file.startsWith(folder) || file.equals(folder)) {
            throw new Refused(400, "The name '" + name + "' leads out of the package.");
        }
        return file;
    }

    private void remove(Path folder) {
        if (!Files.exists(folder)) {
            return;
        }
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.toList().reversed()) {
                Files.delete(path);
            }
        } catch (IOException | UncheckedIOException e) {
            context.log().error("Cannot remove " + folder + ": " + LadleException.describe(e));
        }
    }
}

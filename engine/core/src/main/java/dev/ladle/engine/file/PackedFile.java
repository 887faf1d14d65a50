package dev.ladle.engine.file;

import dev.ladle.engine.LadleException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** An entry of a zip archive, or the content of a gzip file. It can only be read. */
record PackedFile(String scheme, Location archive, String entry) implements Location {
    private static final int BUFFER_BYTES = 64 << 10;

    /** They stay open, since the documents that were read from them keep their paths. */
    private static final Map<List<Object>, FileSystem> MOUNTED = new HashMap<>();

    static PackedFile of(String scheme, String address, Function<String, Location> locate) {
        int bang = address.lastIndexOf('!');
        if (bang < 0) {
            return new PackedFile(scheme, locate.apply(address), "");
        }
        String entry = LocalFile.decode(address.substring(bang + 1)).replace('\\', '/');
        return new PackedFile(scheme, locate.apply(address.substring(0, bang)), entry.replaceFirst("^/+", ""));
    }

    @Override
    public Optional<Path> path() {
        return Optional.empty();
    }

    @Override
    public Path mount() {
        synchronized (MOUNTED) {
            try {
                List<Object> version = List.of(archive, archive.modified(), archive.size());
                FileSystem mounted = MOUNTED.get(version);
                if (mounted == null) {
                    mounted = FileSystems.newFileSystem(archive.mount(), Map.of("accessMode", "readOnly"));
                    MOUNTED.put(version, mounted);
                }
                return mounted.getPath("/", entry).normalize();
            } catch (IOException | java.nio.file.ProviderNotFoundException e) {
                throw new LadleException("Cannot read " + archive + " as a zip file: " + LadleException.describe(e), e);
            }
        }
    }

    @Override
    public String url() {
        return scheme + ":" + archive.url() + "!/" + entry.replace("%", "%25").replace("!", "%21");
    }

    @Override
    public boolean exists() {
        try (InputStream _ = read()) {
            return true;
        } catch (IOException _) {
            return isFolder();
        }
    }

    @Override
    public String name() {
        return entry.isEmpty()
                ? archive.name().replaceFirst("(?i)\\.gz$", "")
                : entry.replaceFirst("/$", "").replaceFirst("(?s).*/", "");
    }

    @Override
    public boolean isFolder() {
        try {
            return !scheme.equals("gz") && !children().isEmpty();
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public List<Location> children() throws IOException {
        String prefix = entry.isEmpty() || entry.endsWith("/") ? entry : entry + "/";
        try (ZipFile zip = openZip()) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(prefix) && !name.equals(prefix))
                    .map(name -> name.substring(0, (name + "/").indexOf('/', prefix.length())))
                    .distinct()
                    .<Location>map(name -> new PackedFile(scheme, archive, name))
                    .toList();
        }
    }

    @Override
    public long size() throws IOException {
        try (InputStream content = read()) {
            return content.transferTo(OutputStream.nullOutputStream());
        }
    }

    @Override
    public Instant modified() throws IOException {
        return archive.modified();
    }

    @Override
    public InputStream read() throws IOException {
        try {
            return scheme.equals("gz") ? readGzip() : readZipEntry();
        } catch (ZipException e) {
            throw new IOException(archive + " cannot be unpacked: " + e.getMessage(), e);
        }
    }

    private InputStream readGzip() throws IOException {
        InputStream packed = archive.read();
        try {
            return new GZIPInputStream(packed, BUFFER_BYTES);
        } catch (IOException e) {
            packed.close();
            throw new ZipException(e.getMessage() == null ? "it is cut short" : e.getMessage());
        }
    }

    private ZipFile openZip() throws IOException {
        if (archive instanceof PackedFile) {
            throw new ZipException("it is itself in an archive");
        }
        return ZipFiles.open(archive);
    }

    private InputStream readZipEntry() throws IOException {
        ZipFile zip = openZip();
        ZipEntry found = zip.getEntry(entry);
        if (found == null || found.isDirectory()) {
            zip.close();
            throw new NoSuchFileException(url());
        }
        return new FilterInputStream(zip.getInputStream(found)) {
            @Override
            public void close() throws IOException {
                zip.close();
            }
        };
    }

    @Override
    public PendingFile write() {
        throw readOnly();
    }

    @Override
    public PendingFile append() {
        throw readOnly();
    }

    @Override
    public void createParentFolder() {
        throw readOnly();
    }

    @Override
    public String toString() {
        return url();
    }

    private LadleException readOnly() {
        return new LadleException(url() + " can only be read. Write a plain file, with compression if wanted.");
    }
}

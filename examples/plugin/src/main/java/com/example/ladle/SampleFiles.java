package com.example.ladle;

import dev.ladle.engine.file.FileProvider;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.variable.Variables;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Lets any step read the data that comes in this plugin's jar, as in {@code sample://cities.csv}. */
public final class SampleFiles implements FileProvider {
    private static final String PREFIX = "sample://";
    private static final List<String> NAMES = List.of("cities.csv");

    @Override
    public List<String> schemes() {
        return List.of("sample");
    }

    @Override
    public Location locate(String url, Variables variables) {
        return new Sample(url.substring(PREFIX.length()));
    }

    /** The one folder has an empty name. */
    private record Sample(String name) implements Location {
        @Override
        public Optional<Path> path() {
            return Optional.empty();
        }

        @Override
        public String url() {
            return PREFIX + name;
        }

        @Override
        public boolean exists() {
            return isFolder() || NAMES.contains(name);
        }

        @Override
        public boolean isFolder() {
            return name.isEmpty();
        }

        @Override
        public List<Location> children() throws IOException {
            if (!isFolder()) {
                throw new NotDirectoryException(url());
            }
            return NAMES.stream().<Location>map(Sample::new).toList();
        }

        @Override
        public long size() throws IOException {
            try (InputStream content = read()) {
                return content.transferTo(OutputStream.nullOutputStream());
            }
        }

        @Override
        public Instant modified() {
            return Instant.EPOCH;
        }

        @Override
        public InputStream read() throws IOException {
            if (!NAMES.contains(name)) {
                throw new NoSuchFileException(url());
            }
            return SampleFiles.class.getResourceAsStream(name);
        }

        @Override
        public PendingFile write() throws IOException {
            throw readOnly();
        }

        @Override
        public PendingFile append() throws IOException {
            throw readOnly();
        }

        @Override
        public void createParentFolder() throws IOException {
            throw readOnly();
        }

        @Override
        public String toString() {
            return url();
        }

        private IOException readOnly() {
            return new IOException(url() + " can only be read.");
        }
    }
}

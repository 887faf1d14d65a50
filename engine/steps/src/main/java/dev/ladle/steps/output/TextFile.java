package dev.ladle.steps.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.file.PendingFile;
import dev.ladle.engine.file.StoredFile;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Workers;
import dev.ladle.engine.text.Compression;
import dev.ladle.engine.text.Lines;
import dev.ladle.engine.text.TextSink;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** One file of a running {@link TextFileOutput}. */
final class TextFile implements Closeable {
    private final Location location;
    private final StepContext context;
    private final FileClaims claims;
    private final boolean appends;
    private final TextSink sink;
    private boolean hasRows;
    private long lines;

    @FunctionalInterface
    private interface Action {
        void run() throws IOException;
    }

    TextFile(Location location, String zipEntry, TextTarget target, Charset charset, StepContext context)
            throws IOException {
        this.location = location;
        this.context = context;
        claims = FileClaims.of(context);
        boolean zipped = target.compression() == Compression.ZIP;
        if (zipped && target.appends() && location.exists()) {
            throw new LadleException("Cannot append to the zip file " + location + ". GZip files can be appended to.");
        }
        appends = (target.appends() && !zipped) || target.toServlet();
        if (target.createsFolder() && !target.toServlet()) {
            location.createParentFolder();
        }
        boolean continues = continuesText();
        PendingFile file = target.toServlet()
                ? new ServletOutput(context.servletOutput())
                : appends ? location.append() : location.write();
        // By the first row an earlier step may have replaced the file, and it is the new one that must be added to.
        file.release();
        // Hundreds of files that a field names may be open at once.
        Workers packers = target.nameInField() ? null : context.workers();
        sink = new TextSink(file, charset, target.compression(), zipEntry, continues, packers);
        if (target.addsToResult() && !target.toServlet()) {
            context.addResultFile(location.url());
        }
    }

    boolean hasRows() {
        return hasRows;
    }

    /** The header counts. */
    long lines() {
        return lines;
    }

    /** Comes before the first row. */
    void start(Optional<Lines> header) {
        synchronized (claims) {
            claims.claim(location, context.name(), appends);
            hasRows = true;
            writeHeader(header);
        }
    }

    /** Text that is already there has its header. */
    void writeHeader(Optional<Lines> header) {
        synchronized (claims) {
            attempt(() -> {
                if (header.isPresent() && !continuesText()) {
                    write(header.get(), 0, 1);
                    sink.flush();
                }
            });
        }
    }

    void write(Lines text, int from, int to) {
        attempt(() -> sink.write(text.data(), text.offsets()[from], text.offsets()[to]));
        lines += to - from;
        context.counters().output().add(to - from);
    }

    void writeEnding(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        write(new Lines(bytes, new int[] {0, bytes.length}), 0, 1);
    }

    /** For text that is not made of lines. */
    void writeUncounted(byte[] utf8) {
        attempt(() -> sink.write(utf8, 0, utf8.length));
    }

    void flush() {
        attempt(sink::flush);
    }

    void rest() {
        attempt(sink::rest);
    }

    void finish() {
        attempt(sink::finish);
    }

    /** A file that got no rows gives way to another writer's that did. */
    void commit() {
        synchronized (claims) {
            if (hasRows || !claims.isClaimed(location)) {
                attempt(sink::commit);
            }
            if (hasRows) {
                claims.committed(location, context.name());
            }
        }
    }

    @Override
    public void close() throws IOException {
        sink.close();
    }

    private boolean continuesText() throws IOException {
        if (location instanceof StoredFile) {
            return appends && location.exists() && location.size() > 0;
        }
        Optional<Path> path = location.path().filter(Files::isRegularFile);
        return appends && path.isPresent() && !path.get().startsWith("/dev") && Files.size(path.get()) > 0;
    }

    private void attempt(Action action) {
        try {
            action.run();
        } catch (IOException e) {
            throw new LadleException("Cannot write " + location + ": " + LadleException.describe(e), e);
        }
    }
}

package dev.ladle.jobs.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ladle.engine.Homes;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.Caller;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.file.AtomicFile;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.run.RunOptions;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Runs a job so that a failure can be resumed by a later process. What was left to do is kept in a file that only the
 * user can read, since variables and rows may hold secrets.
 */
public final class ResumableJob {
    private static final String FORMAT = "Ladle remainder 1";
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    private final Job job;
    private final Path folder;
    private final Path file;

    /** A run, and its outcome once that has been noted. */
    public record Started(JobRun run, Supplier<JobRun.Outcome> outcome) {}

    /** The place tells the job from all others: its URL, or its repository and name. */
    public ResumableJob(Job job, String place) {
        this.job = job;
        this.folder = Homes.ladle().resolve("resume");
        this.file = folder.resolve(Remainder.digest(place.getBytes(UTF_8)));
    }

    public Started start(RunOptions options) {
        // If this run is killed, an older failure must not be taken for its.
        note(Optional.empty(), options);
        return noting(JobRun.start(job, options), options);
    }

    /** With the parameters and arguments of the run that failed. Those that are given again must be the same. */
    public Started resume(RunOptions options) {
        try (InputStream stream = new BufferedInputStream(Files.newInputStream(file))) {
            RemainderCodec.Values in = new RemainderCodec.Values(stream);
            if (!FORMAT.equals(in.<String>next())) {
                throw new IOException("another version of Ladle wrote it");
            }
            Map<String, String> parameters = in.next();
            List<String> arguments = in.next();
            List<String> given = options.caller().arguments();
            if (!parameters.entrySet().containsAll(options.parameters().entrySet())
                    || !(given.isEmpty() || given.equals(arguments))) {
                throw new LadleException(
                        "The run that failed had other parameters or arguments. Leave them out to resume it.");
            }
            RunOptions same = options.parameters(parameters)
                    .caller(Caller.user(options.caller().flows(), arguments));
            return noting(JobRun.resume(job, same, Optional.of(RemainderCodec.read(in))), same);
        } catch (NoSuchFileException _) {
            throw new LadleException("The job '" + job.name() + "' has no failed run to resume.");
        } catch (IOException | ClassCastException | IllegalArgumentException e) {
            throw new LadleException("Cannot resume from " + file + ": " + LadleException.describe(e), e);
        }
    }

    private Started noting(JobRun run, RunOptions options) {
        CompletableFuture<JobRun.Outcome> noted = run.whenDone()
                .thenApply(outcome -> {
                    note(outcome.remainder(), options);
                    return outcome;
                })
                .toCompletableFuture();
        return new Started(run, noted::join);
    }

    /** The job's outcome stands even if this fails. */
    private void note(Optional<Remainder> remainder, RunOptions options) {
        try {
            if (remainder.isPresent()) {
                save(remainder.get(), options);
            } else if (Files.exists(file)) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            new Log(job.name(), options.logLevel(), options.logSink())
                    .minimal("This run cannot be resumed: " + LadleException.describe(e));
        }
    }

    private void save(Remainder remainder, RunOptions options) throws IOException {
        Files.createDirectories(folder);
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
        try (AtomicFile pending = AtomicFile.open(file)) {
            ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(pending));
            RemainderCodec.writeAll(
                    out,
                    FORMAT,
                    options.parameters(),
                    List.copyOf(options.caller().arguments()));
            RemainderCodec.write(out, remainder);
            out.flush();
            pending.commit();
        }
        long oldest = Instant.now().minus(KEPT_FOR).toEpochMilli();
        try (Stream<Path> kept = Files.list(folder)) {
            for (Path old :
                    kept.filter(other -> other.toFile().lastModified() < oldest).toList()) {
                Files.deleteIfExists(old);
            }
        }
    }
}

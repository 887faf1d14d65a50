package dev.ladle.engine.call;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What passes from one job entry to the next, and from a called run to its caller.
 *
 * @param success chooses the hops that are followed; a test that comes out false has no errors
 * @param files each once, in the order they were first noted
 */
public record Result(
        boolean success, long errors, ResultRows rows, List<ResultFile> files, Lines lines, int exitStatus) {
    public static final Result EMPTY = new Result(true, 0, ResultRows.NONE, List.of(), Lines.NONE, 0);

    /** Kettle's counters. */
    public record Lines(
            long input,
            long output,
            long read,
            long written,
            long updated,
            long rejected,
            long deleted,
            long filesRetrieved) {
        public static final Lines NONE = new Lines(0, 0, 0, 0, 0, 0, 0);

        public Lines(long input, long output, long read, long written, long updated, long rejected, long deleted) {
            this(input, output, read, written, updated, rejected, deleted, 0);
        }

        public Lines withRead(long read) {
            return new Lines(input, output, read, written, updated, rejected, deleted, filesRetrieved);
        }

        public Lines withWritten(long written) {
            return new Lines(input, output, read, written, updated, rejected, deleted, filesRetrieved);
        }

        public Lines withDeleted(long deleted) {
            return new Lines(input, output, read, written, updated, rejected, deleted, filesRetrieved);
        }

        public Lines withFilesRetrieved(long filesRetrieved) {
            return new Lines(input, output, read, written, updated, rejected, deleted, filesRetrieved);
        }

        public Lines plus(Lines more) {
            return new Lines(
                    input + more.input,
                    output + more.output,
                    read + more.read,
                    written + more.written,
                    updated + more.updated,
                    rejected + more.rejected,
                    deleted + more.deleted,
                    filesRetrieved + more.filesRetrieved);
        }
    }

    /** The outcome of a test, or of work that went well: it has no errors. */
    public Result decided(boolean outcome) {
        return with(outcome, 0);
    }

    public Result succeeded() {
        return decided(true);
    }

    public Result failed() {
        return with(false, Math.max(1, errors));
    }

    public Result with(boolean success, long errors) {
        return new Result(success, errors, rows, files, lines, exitStatus);
    }

    public Result withRows(ResultRows rows) {
        return new Result(success, errors, rows, files, lines, exitStatus);
    }

    public Result withFiles(List<ResultFile> files) {
        return new Result(success, errors, rows, List.copyOf(files), lines, exitStatus);
    }

    public Result plusFiles(Collection<ResultFile> added) {
        if (added.isEmpty()) {
            return this;
        }
        Map<String, ResultFile> byUrl = new LinkedHashMap<>();
        files.forEach(file -> byUrl.put(file.url(), file));
        added.forEach(file -> byUrl.put(file.url(), file));
        return withFiles(List.copyOf(byUrl.values()));
    }

    public Result withLines(Lines lines) {
        return new Result(success, errors, rows, files, lines, exitStatus);
    }

    public Result withExitStatus(int exitStatus) {
        return new Result(success, errors, rows, files, lines, exitStatus);
    }
}

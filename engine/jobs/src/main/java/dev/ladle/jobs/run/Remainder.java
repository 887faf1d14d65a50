package dev.ladle.jobs.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a job that failed or was stopped had left to do.
 *
 * @param jobDigest of the job as it was then
 * @param visits in the order in which they would run
 */
public record Remainder(String jobDigest, JobVariables.Changes variables, List<Visit> visits) {

    /**
     * An entry that is due.
     *
     * @param entry its position in the job's file
     * @param number how many hops led to it
     */
    public record Visit(int entry, int number, Result handed, Progress progress) {}

    /**
     * How far an entry that calls had come.
     *
     * @param rowsDone how many of the rows it had run for, if it runs for every row
     * @param total the result of those runs
     * @param inside what the job that it was running had left to do
     */
    public record Progress(long rowsDone, Result total, Optional<Remainder> inside) {
        public static final Progress NONE = new Progress(0, Result.EMPTY, Optional.empty());
    }

    /** For running a job from an entry other than START. */
    public static Remainder startingAt(Job job, EntryId first, Result handed) {
        int position = job.entries().stream()
                .map(entry -> entry.id().means(first))
                .toList()
                .indexOf(true);
        if (position < 0) {
            throw new LadleException("The job '" + job.name() + "' has no entry '" + first.name() + "' to start at.");
        }
        return new Remainder(
                digest(job.xml().bytes()),
                new JobVariables.Changes(Map.of(), Set.of(), Map.of()),
                List.of(new Visit(position, 0, handed.succeeded(), Progress.NONE)));
    }

    public boolean fits(Job job) {
        return jobDigest.equals(digest(job.xml().bytes()));
    }

    static String digest(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }
}

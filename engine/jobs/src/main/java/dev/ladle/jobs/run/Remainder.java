package dev.ladle.jobs.run;

import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.call.Result;
import dev.ladle.engine.document.Job;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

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

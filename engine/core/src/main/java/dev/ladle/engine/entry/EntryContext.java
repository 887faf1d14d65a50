package dev.ladle.engine.entry;

import dev.ladle.engine.call.Caller;
import dev.ladle.engine.call.JobVariables;
import dev.ladle.engine.call.ResultFile;
import dev.ladle.engine.call.Running;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.engine.step.Environment;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** All that a running entry knows of its job. Its variables are the job's as they are at each moment. */
public interface EntryContext extends Environment {
    String name();

    Log log();

    /** The recent log of the job and of what it has called, for an entry that sends it. */
    String logText();

    JobVariables jobVariables();

    /** Whatever started the job. */
    Caller caller();

    /** The values that the job's parameters were given, without defaults. */
    Map<String, String> givenParameters();

    /** Options for a run that this entry starts: the job's log, and the variables that every run has. */
    RunOptions childOptions();

    /** Names the run that the entry now waits for: it is stopped with the entry, and the designer can show it. */
    void waitsFor(Running child);

    /** Closes the resource when the entry ends, however it ends. */
    <T extends AutoCloseable> T own(T resource);

    /** Runs an action, from another thread, if the job is stopped or the entry's time is up. */
    void onStop(Runnable cancel);

    /** For long loops: throws if the job was stopped or the entry's time is up. */
    void checkpoint();

    void sleep(Duration duration);

    /** Ends the whole job once this entry returns, whatever hops leave it. */
    void abortJob();

    /** A file of this entry's, to add to its result. */
    default ResultFile resultFile(Location file) {
        return new ResultFile(file.url(), ResultFile.Type.GENERAL, document().name(), name(), Instant.now());
    }
}

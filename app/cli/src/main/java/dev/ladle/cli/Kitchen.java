package dev.ladle.cli;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.export.FlowArchive;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.log.Log;
import dev.ladle.engine.run.RunOptions;
import dev.ladle.jobs.run.JobRun;
import dev.ladle.jobs.run.ResumableJob;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** {@code ladle kitchen}: runs a job with the flags, log lines and exit codes of Kettle's Kitchen. */
record Kitchen(Terminal terminal) implements KettleCommand.Tool {
    private static final int EXPORT_FAILED = 2;
    private static final String USAGE = """
            Usage: ladle kitchen -file=FILE [-param:NAME=value]... [OPTION]... [ARGUMENT]...
            Runs a job with the flags, log and exit codes of Kettle's Kitchen.
            %s
              -job=NAME           the job in the repository; -listjobs lists them
              -resume             goes on from the entry at which the last run failed
              -export=ZIP         packs the job and all that it calls, instead of running

            Exit codes: 0 success; 1 the job failed; 2 the export failed; 7 the job cannot
            be loaded or needs something that Ladle lacks, and after -listparam or -export;
            8 a mistake in the command; 9 no arguments.""";

    @Override
    public KettleCommand.Dialect dialect() {
        return new KettleCommand.Dialect(
                "Kitchen", true, Set.of("job", "export", "custom"), Set.of("listjobs", "resume"), USAGE);
    }

    @Override
    public int notLoaded() {
        terminal.print("ERROR: Kitchen can't continue because the job couldn't be loaded.");
        return Exit.CANNOT_LOAD;
    }

    @Override
    public int run(KettleCommand.Loaded flow, RunOptions options, KettleFlags flags, Log log) {
        Job job = (Job) flow.document();
        Optional<String> archive = flags.value("export");
        if (archive.isPresent()) {
            return export(job, options, Location.of(archive.get()));
        }
        Instant start = Instant.now();
        JobRun.Outcome outcome = Foreground.runJob(new ResumableJob(job, flow.place()), options, flags.isOn("resume"));
        log.minimal("Finished!");
        if (outcome.result().errors() > 0) {
            log.error("Finished with errors");
        }
        KettleCommand.logTimes(log, start);
        return Exit.of(outcome.status());
    }

    private int export(Job job, RunOptions options, Location archive) {
        try {
            String main = FlowArchive.write(job, options, archive);
            terminal.print("Run the exported job with: ladle kitchen '-file=zip:" + archive.url() + "!" + main + "'");
            return Exit.CANNOT_LOAD;
        } catch (LadleException | IOException e) {
            throw new Refusal(EXPORT_FAILED, "Cannot export the job: " + LadleException.describe(e));
        }
    }
}

package dev.ladle.jobs.run;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.run.Threads;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Follows hops from one entry, depth first. It keeps its own stack, so a loop may go round without limit. */
final class Branch {
    private final JobRun run;
    private final Deque<Visit> pending = new ArrayDeque<>();

    private record Visit(JobEntry entry, Result handed) {}

    Branch(JobRun run, JobEntry first, Result handed) {
        this.run = run;
        pending.push(new Visit(first, handed));
    }

    /** The result of the last entry to run, made a failure if any path ended in errors. */
    Result follow() {
        Result last = pending.element().handed();
        long unhandled = 0;
        while (!pending.isEmpty() && !run.isEnding()) {
            Visit visit = pending.pop();
            last = run.execute(visit.entry(), visit.handed());
            List<JobEntry> next = run.isEnding() ? List.of() : run.graph().next(visit.entry(), last);
            if (!next.isEmpty() && visit.entry().element().flag("parallel", false)) {
                last = inParallel(next, last);
                next = List.of();
            }
            unhandled += next.isEmpty() ? last.errors() : 0;
            for (JobEntry entry : next.reversed()) {
                pending.push(new Visit(entry, last));
            }
        }
        return unhandled > 0 ? last.with(false, unhandled) : last;
    }

    /** A parallel branch that is false without errors does not fail the job. */
    private Result inParallel(List<JobEntry> firsts, Result handed) {
        List<CompletableFuture<Result>> branches = firsts.stream()
                .map(first -> {
                    run.log().basic("Launched job entry [" + first.name() + "] in parallel.");
                    return CompletableFuture.supplyAsync(new Branch(run, first, handed)::follow, Threads::start);
                })
                .toList();
        List<Result> results = branches.stream().map(CompletableFuture::join).toList();
        Result merged = handed.withLines(Result.Lines.NONE);
        for (Result result : results) {
            merged = merged.plusFiles(result.files()).withLines(merged.lines().plus(result.lines()));
        }
        ResultRows.Builder rows = new ResultRows.Builder();
        results.stream().map(Result::rows).distinct().forEach(rows::addAll);
        long errors = results.stream().mapToLong(Result::errors).sum();
        return merged.withRows(rows.build()).with(errors == 0, errors);
    }
}

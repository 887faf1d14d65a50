package dev.ladle.jobs.run;

import dev.ladle.engine.call.Result;
import dev.ladle.engine.call.ResultRows;
import dev.ladle.engine.run.Threads;
import dev.ladle.jobs.run.Remainder.Progress;
import dev.ladle.jobs.run.Remainder.Visit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Follows hops, depth first. It keeps its own stack, so a loop may go round without limit. */
final class Branch {
    private final JobRun run;
    private final Deque<Due> pending = new ArrayDeque<>();
    private final List<Visit> undone = new ArrayList<>();

    /** @param setback the last visit on the way here that did not succeed */
    private record Due(Visit visit, @Nullable Visit setback) {}

    /** @param undone where a resumed run would begin */
    record End(Result result, List<Visit> undone) {}

    Branch(JobRun run, List<Visit> firsts) {
        this.run = run;
        firsts.forEach(first -> pending.add(new Due(first, null)));
    }

    private Branch(JobRun run, Due first) {
        this.run = run;
        pending.add(first);
    }

    /** The result is that of the last entry to run, made a failure if any path ended in errors. */
    End follow() {
        Result last = pending.element().visit().handed();
        long unhandled = 0;
        Visit endedFalse = null;
        while (!pending.isEmpty() && !run.isEnding()) {
            Due due = pending.pop();
            EntryRun.Done done = run.execute(due.visit());
            last = done.result();
            Visit setback = setback(due, done);
            List<Due> next = done.interrupted() ? List.of() : following(due.visit(), last, setback);
            endedFalse = next.isEmpty() && !last.success() && last.errors() == 0 ? setback : null;
            if (next.isEmpty() && last.errors() > 0) {
                unhandled += last.errors();
                undone.add(setback == null ? due.visit() : setback);
            } else if (!next.isEmpty()
                    && run.graph().launchesInParallel(due.visit().entry())) {
                last = inParallel(next, last);
                unhandled += last.errors();
            } else {
                next.reversed().forEach(pending::push);
            }
        }
        if (endedFalse != null && unhandled == 0) {
            undone.add(endedFalse);
        }
        pending.forEach(due -> undone.add(due.visit()));
        return new End(unhandled > 0 ? last.with(false, unhandled) : last, undone);
    }

    /** Neither Abort nor an entry that fails while it handles a failure is the place to resume at: their cause is. */
    private static @Nullable Visit setback(Due due, EntryRun.Done done) {
        Visit visit = due.visit();
        boolean follows =
                due.setback() != null && (done.aborted() || visit.handed().errors() > 0);
        return done.result().success() || follows
                ? due.setback()
                : new Visit(visit.entry(), visit.number(), visit.handed(), done.progress());
    }

    private List<Due> following(Visit visit, Result result, @Nullable Visit setback) {
        return run.graph().next(visit.entry(), result).stream()
                .map(entry -> new Due(new Visit(entry, visit.number() + 1, result, Progress.NONE), setback))
                .toList();
    }

    /** A parallel branch that is false without errors does not fail the job. */
    private Result inParallel(List<Due> firsts, Result handed) {
        List<CompletableFuture<End>> branches = firsts.stream()
                .map(first -> {
                    run.log()
                            .basic("Launched job entry ["
                                    + run.graph().entry(first.visit().entry()).name() + "] in parallel.");
                    return CompletableFuture.supplyAsync(new Branch(run, first)::follow, Threads::start);
                })
                .toList();
        List<End> ends = branches.stream().map(CompletableFuture::join).toList();
        Result merged = handed.withLines(Result.Lines.NONE);
        long errors = 0;
        for (End end : ends) {
            Result result = end.result();
            merged = merged.plusFiles(result.files()).withLines(merged.lines().plus(result.lines()));
            errors += result.errors();
            if (result.errors() > 0 || run.isEnding()) {
                undone.addAll(end.undone());
            }
        }
        ResultRows.Builder rows = new ResultRows.Builder();
        ends.stream().map(end -> end.result().rows()).distinct().forEach(rows::addAll);
        return merged.withRows(rows.build()).with(errors == 0, errors);
    }
}

package dev.ladle.engine.call;

import dev.ladle.engine.variable.Variables;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The variables of a running job, which its entries and the runs below it may set. Nothing reaches the JVM's. */
public final class JobVariables {
    private final Variables atStart;
    private final Optional<JobVariables> parent;
    private final Map<String, String> forEveryRun;
    private final Map<String, String> set = new HashMap<>();
    private final Set<String> removed = new HashSet<>();
    private Variables current;

    /** What has happened to the variables since the job started. */
    public record Changes(Map<String, String> set, Set<String> removed, Map<String, String> forEveryRun) {}

    public JobVariables(Variables atStart, Optional<JobVariables> parent) {
        this.atStart = atStart;
        this.parent = parent;
        this.forEveryRun = parent.map(job -> job.forEveryRun).orElseGet(ConcurrentHashMap::new);
        this.current = atStart;
    }

    public synchronized Variables current() {
        return current;
    }

    public Optional<JobVariables> parent() {
        return parent;
    }

    /** What was set with Kettle's scope JVM anywhere below the outermost job. */
    public Map<String, String> forEveryRun() {
        return Map.copyOf(forEveryRun);
    }

    public synchronized Changes changes() {
        return new Changes(Map.copyOf(set), Set.copyOf(removed), forEveryRun());
    }

    public synchronized void restore(Changes changes) {
        set.putAll(changes.set());
        removed.addAll(changes.removed());
        changes.forEveryRun().forEach(forEveryRun::putIfAbsent);
        current = atStart.without(removed).with(set);
    }

    /** Sets a variable, or removes it if there is no value, here and in so many jobs above, as far as there are any. */
    public void set(String name, Optional<String> value, int jobsAbove) {
        synchronized (this) {
            set.remove(name);
            removed.remove(name);
            value.ifPresentOrElse(text -> set.put(name, text), () -> removed.add(name));
            current = atStart.without(removed).with(set);
        }
        if (jobsAbove > 0) {
            parent.ifPresent(job -> job.set(name, value, jobsAbove - 1));
        }
    }

    /** Kettle's scope JVM: all jobs above, and every run that they start, even one that inherits nothing else. */
    public void setForEveryRun(String name, Optional<String> value) {
        forEveryRun.compute(name, (_, _) -> value.orElse(null));
        set(name, value, Integer.MAX_VALUE);
    }
}

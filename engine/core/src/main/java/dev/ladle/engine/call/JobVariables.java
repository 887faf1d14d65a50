package dev.ladle.engine.call;

import dev.ladle.engine.variable.Variables;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The variables of a running job, which its entries and the runs below it may set. Nothing reaches the JVM's. */
public final class JobVariables {
    private final Variables atStart;
    private final Optional<JobVariables> parent;
    private final Map<String, String> set = new HashMap<>();
    private final Set<String> removed = new HashSet<>();
    private Variables current;

    public JobVariables(Variables atStart, Optional<JobVariables> parent) {
        this.atStart = atStart;
        this.parent = parent;
        this.current = atStart;
    }

    public synchronized Variables current() {
        return current;
    }

    public Optional<JobVariables> parent() {
        return parent;
    }

    /** What has been set since the job started. */
    public synchronized Map<String, String> changes() {
        return Map.copyOf(set);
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
}

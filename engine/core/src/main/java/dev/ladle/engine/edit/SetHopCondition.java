package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.xml.Element;

/** Says after which outcome of its first entry a job's hop is followed. */
public record SetHopCondition(EntryId from, EntryId to, JobHop.Follows follows) implements JobEdit {
    @Override
    public String label() {
        return "Change hop";
    }

    @Override
    public Element changeJob(Job before) {
        boolean always = follows == JobHop.Follows.ALWAYS;
        if (!always && !EntryType.evaluates(before.requireEntry(from))) {
            throw new LadleException(
                    "'" + from.name() + "' neither succeeds nor fails, so its hops are unconditional.");
        }
        return JobParts.updateHop(
                before,
                from,
                to,
                hop -> JobParts.withFlag(
                        always ? hop : JobParts.withFlag(hop, "evaluation", true, follows == JobHop.Follows.SUCCESS),
                        "unconditional",
                        false,
                        always));
    }
}

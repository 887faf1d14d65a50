package dev.ladle.engine.edit;

import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.xml.Element;

/** Enables or disables a job's hop. */
public record EnableJobHop(EntryId from, EntryId to, boolean enabled) implements JobEdit {
    @Override
    public String label() {
        return enabled ? "Enable hop" : "Disable hop";
    }

    @Override
    public Element changeJob(Job before) {
        return JobParts.updateHop(before, from, to, hop -> JobParts.withFlag(hop, "enabled", true, enabled));
    }
}

package dev.ladle.engine.edit;

import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.xml.Element;

/** Lets the entries after one run side by side, or one after another. */
public record LaunchInParallel(EntryId entry, boolean parallel) implements JobEdit {
    @Override
    public String label() {
        return "Run next entries in parallel";
    }

    @Override
    public Element changeJob(Job before) {
        return JobParts.update(before, entry, element -> JobParts.withFlag(element, "parallel", false, parallel));
    }
}

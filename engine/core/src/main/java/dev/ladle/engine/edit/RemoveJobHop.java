package dev.ladle.engine.edit;

import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.xml.Element;

/** Removes a job's hop. */
public record RemoveJobHop(EntryId from, EntryId to) implements JobEdit {
    @Override
    public String label() {
        return "Delete hop";
    }

    @Override
    public Element changeJob(Job before) {
        return before.root().without(JobHop.PATH, hop -> JobParts.joins(hop, from, to));
    }
}

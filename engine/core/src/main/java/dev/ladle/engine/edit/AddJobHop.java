package dev.ladle.engine.edit;

import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.xml.Element;
import java.util.List;

/** Adds a hop that is followed on success, or always if its entry has no outcome. One that is there is enabled. */
public record AddJobHop(EntryId from, EntryId to) implements JobEdit {
    @Override
    public String label() {
        return "Add hop";
    }

    @Override
    public Element changeJob(Job before) {
        if (before.hop(from, to).isPresent()) {
            return new EnableJobHop(from, to, true).changeJob(before);
        }
        JobEntry source = before.requireEntry(from);
        JobEntry target = before.requireEntry(to);
        JobParts.refuseHop(source, target);
        Element hop = Templates.jobHop(source.id(), target.id(), !EntryType.evaluates(source));
        return Additions.appended(before.root(), "hops", List.of(hop));
    }
}

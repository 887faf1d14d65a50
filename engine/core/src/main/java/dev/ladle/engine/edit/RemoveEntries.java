package dev.ladle.engine.edit;

import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.xml.Element;
import java.util.Collection;
import java.util.List;

/** Removes job entries with their hops. Other copies of them stay. */
public record RemoveEntries(Collection<EntryId> entries) implements JobEdit {
    public RemoveEntries {
        entries = List.copyOf(entries);
    }

    @Override
    public String label() {
        return entries.size() == 1 ? "Delete job entry" : "Delete job entries";
    }

    @Override
    public Element changeJob(Job before) {
        return before.root()
                .without(JobEntry.PATH, entry -> isGone(new JobEntry(entry).id()))
                .without(JobHop.PATH, hop -> isGone(EntryId.at(hop, "from")) || isGone(EntryId.at(hop, "to")));
    }

    private boolean isGone(EntryId entry) {
        return entries.stream().anyMatch(entry::means);
    }
}

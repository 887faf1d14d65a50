package dev.ladle.engine.edit;

import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.xml.Element;

/** Puts an entry on a job's hop. The first half keeps the hop's condition and its turn among the others. */
public record SplitJobHop(EntryId from, EntryId to, EntryId entry) implements JobEdit {
    @Override
    public String label() {
        return "Split hop";
    }

    @Override
    public Element changeJob(Job before) {
        JobEntry middle = before.requireEntry(entry);
        JobParts.refuseHop(before.requireEntry(from), middle);
        Job cleared = before.withRoot(new RemoveJobHop(from, entry).changeJob(before));
        Element root = JobParts.updateHop(
                cleared,
                from,
                to,
                hop -> hop.withText("to", middle.name()).withText("to_nr", Integer.toString(middle.number())));
        return new AddJobHop(entry, to).changeJob(before.withRoot(root));
    }
}

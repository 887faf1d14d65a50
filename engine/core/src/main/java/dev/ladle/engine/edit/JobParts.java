package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.xml.Element;
import java.util.function.UnaryOperator;

/** What the edits of job entries and their hops have in common. */
final class JobParts {
    static final String SECOND_START = "A job can have only one START entry.";

    private JobParts() {}

    static Element update(Job job, EntryId entry, UnaryOperator<Element> change) {
        Element target = job.requireEntry(entry).element();
        return job.root().updateAll(JobEntry.PATH, each -> each == target ? change.apply(each) : each);
    }

    /** The copies of an entry share all its settings but their place and how they launch the next entries. */
    static Element updateCopies(Job job, String name, UnaryOperator<Element> change) {
        return job.root()
                .updateAll(JobEntry.PATH, each -> each.text("name").equalsIgnoreCase(name) ? change.apply(each) : each);
    }

    static Element updateHop(Job job, EntryId from, EntryId to, UnaryOperator<Element> change) {
        return job.root().updateAll(JobHop.PATH, hop -> joins(hop, from, to) ? change.apply(hop) : hop);
    }

    static boolean joins(Element hop, EntryId from, EntryId to) {
        return EntryId.at(hop, "from").means(from) && EntryId.at(hop, "to").means(to);
    }

    static void refuseHop(JobEntry from, JobEntry to) {
        if (to.isStart()) {
            throw new LadleException("No hop can lead to the START entry.");
        }
        if (from.id().means(to.id())) {
            throw new LadleException("A hop cannot lead from '" + from.name() + "' to itself.");
        }
    }

    /** Leaves a flag as it is written, or absent, if it already means this. */
    static Element withFlag(Element owner, String tag, boolean absent, boolean value) {
        return owner.flag(tag, absent) == value ? owner : owner.withText(tag, value ? "Y" : "N");
    }

    static boolean hasName(Job job, String name) {
        return job.entries().stream().anyMatch(entry -> entry.name().equalsIgnoreCase(name));
    }

    static Element renamed(Element root, String entry, String name) {
        UnaryOperator<String> follow = used -> used.equalsIgnoreCase(entry) ? name : used;
        return root.updateAll(JobEntry.PATH, each -> Steps.replacing(each, "name", follow))
                .updateAll(JobHop.PATH, hop -> Steps.replacing(Steps.replacing(hop, "from", follow), "to", follow));
    }
}

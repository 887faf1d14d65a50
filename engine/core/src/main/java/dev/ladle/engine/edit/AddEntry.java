package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.xml.Element;
import java.util.List;

/** Adds a job entry. A second START is refused. */
public record AddEntry(EntrySettings settings, String name, int x, int y) implements JobEdit {
    /** With a number after the name if that is taken. */
    public static AddEntry to(Job job, EntrySettings settings, String name, int x, int y) {
        return new AddEntry(settings, Additions.freeName(name, other -> JobParts.hasName(job, other)), x, y);
    }

    @Override
    public String label() {
        return "Add job entry";
    }

    @Override
    public Element changeJob(Job before) {
        String type = new EntryType(settings.getClass()).declaration().id();
        String free = to(before, settings, name, x, y).name();
        Element entry = Binding.fill(Templates.entry(free, type, x, y), settings);
        if (new JobEntry(entry).isStart() && before.hasStart()) {
            throw new LadleException(JobParts.SECOND_START);
        }
        return Additions.appended(before.root(), "entries", List.of(entry));
    }
}

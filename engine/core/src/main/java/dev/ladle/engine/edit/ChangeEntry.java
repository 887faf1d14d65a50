package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.settings.Repairs;
import dev.ladle.engine.xml.Element;

/** Gives a job entry, and the copies that share its name, another name and other settings. Its hops follow. */
public record ChangeEntry(String entry, String name, EntrySettings settings, Repairs repairs) implements JobEdit {
    @Override
    public String label() {
        return "Edit job entry";
    }

    @Override
    public Element changeJob(Job before) {
        Element root = JobParts.updateCopies(before, entry, each -> Binding.write(each, settings, repairs));
        return name.equals(entry) ? root : renamed(root);
    }

    private Element renamed(Element root) {
        if (name.isBlank()) {
            throw new LadleException("A job entry needs a name.");
        }
        if (root.all(JobEntry.PATH).stream()
                .anyMatch(other -> !isMeant(other) && other.text("name").equalsIgnoreCase(name))) {
            throw new LadleException("There is already a job entry named '" + name + "'.");
        }
        return JobParts.renamed(root, entry, name);
    }

    private boolean isMeant(Element other) {
        return other.text("name").equalsIgnoreCase(entry);
    }
}

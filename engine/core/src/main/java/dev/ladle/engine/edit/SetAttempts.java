package dev.ladle.engine.edit;

import dev.ladle.engine.document.Job;
import dev.ladle.engine.entry.Attempts;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.xml.Element;

/** Sets the retries and the time-out of a job entry and its copies. */
public record SetAttempts(String entry, Attempts attempts) implements JobEdit {
    @Override
    public String label() {
        return "Change retries and time-out";
    }

    @Override
    public Element changeJob(Job before) {
        return JobParts.updateCopies(before, entry, each -> Binding.write(each, attempts));
    }
}

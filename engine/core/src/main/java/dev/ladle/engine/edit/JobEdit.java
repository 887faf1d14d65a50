package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.xml.Element;

/** An edit that serves only jobs. */
public interface JobEdit extends DocumentEdit {
    /** The job's root after the edit. */
    Element changeJob(Job before);

    @Override
    default Element change(Document before) {
        if (before instanceof Job job) {
            return changeJob(job);
        }
        throw new LadleException("'" + label() + "' does not apply to a transformation.");
    }
}

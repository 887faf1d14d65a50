package dev.ladle.engine.edit;

import dev.ladle.engine.document.Job;
import dev.ladle.engine.xml.Element;
import java.util.List;

/** Sets the description of a job entry and its copies. */
public record DescribeEntry(String entry, String description) implements JobEdit {
    @Override
    public String label() {
        return "Change description";
    }

    @Override
    public Element changeJob(Job before) {
        return JobParts.updateCopies(
                before,
                entry,
                each -> each.text("description").equals(description)
                        ? each
                        : each.having("description", List.of("type")).withText("description", description));
    }
}

package dev.ladle.engine.check;

import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.settings.Reading;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.StepSettings;
import java.util.ArrayList;
import java.util.List;

/** Finds what a file asks for that Ladle would otherwise have to ignore. */
final class Support {
    private Support() {}

    /** With all that the step's own {@link StepSettings#check()} says. */
    static List<Finding> of(StepNode step, StepType type, Reading reading) {
        List<Finding> findings = new ArrayList<>(((StepSettings) reading.value()).check());
        List<String> common = new ArrayList<>(StepNode.LEADING_TAGS);
        common.addAll(StepNode.TRAILING_TAGS);
        findings.addAll(notUnderstood(reading, type.inertTags(), common));
        for (String option : lackingDataMovement(step)) {
            findings.add(Finding.unsupported(option));
        }
        return findings;
    }

    /** The values that no setting takes, and the tags with a value that are no setting, inert, or common to all types. */
    static List<Finding> notUnderstood(Reading reading, List<String> inert, List<String> common) {
        List<Finding> findings = new ArrayList<>();
        for (Reading.Misread misread : reading.misread()) {
            findings.add(Finding.unsupported(misread.property().title() + " '" + misread.text() + "'"));
        }
        List<String> ignored = new ArrayList<>(inert);
        common.forEach(tag -> ignored.add("/" + tag));
        for (String path : reading.unreadTags(ignored)) {
            findings.add(Finding.unsupported("<" + path + ">"));
        }
        return findings;
    }

    private static List<String> lackingDataMovement(StepNode step) {
        List<String> lacking = new ArrayList<>();
        Partitioning partitioning = step.partitioning();
        if (!partitioning.isNone() && !partitioning.isMirror() && !partitioning.isRemainder()) {
            lacking.add("Partitioning method '" + partitioning.method() + "'");
        }
        if (step.distribution() == Distribution.ROUND_ROBIN
                && !step.customDistribution().isEmpty()) {
            lacking.add("Row distribution '" + step.customDistribution() + "'");
        }
        if (!step.element().all("remotesteps/input/remotestep").isEmpty()
                || !step.element().all("remotesteps/output/remotestep").isEmpty()) {
            lacking.add("Remote steps");
        }
        return lacking;
    }
}

package dev.ladle.designer.editing;

import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.ChangeSettings;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.SplitHop;
import dev.ladle.engine.settings.StepType;
import dev.ladle.steps.transform.SelectValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Which of a stream's fields goes to which column of a table. A field may go to several, but a column has one source. */
final class FieldMapping {
    /** A part of a name that is shorter than this, such as "id", is in too many others to mean anything. */
    private static final int SHORTEST_TELLING_PART = 3;

    record Pair(String source, String target) {}

    final ObservableList<String> sources = FXCollections.observableArrayList();
    final ObservableList<String> targets = FXCollections.observableArrayList();
    final ObservableList<Pair> pairs = FXCollections.observableArrayList();

    void add(String source, String target) {
        pairs.removeIf(pair -> pair.target().equals(target));
        pairs.add(new Pair(source, target));
    }

    boolean isSourceAssigned(String source) {
        return pairs.stream().anyMatch(pair -> pair.source().equals(source));
    }

    boolean isTargetAssigned(String target) {
        return pairs.stream().anyMatch(pair -> pair.target().equals(target));
    }

    /** Pairs up what is still free, the most alike first, and leaves alone what has no likeness. */
    void guess() {
        List<Pair> alike = sources.stream()
                .flatMap(source -> targets.stream().map(target -> new Pair(source, target)))
                .filter(pair -> likeness(pair.source(), pair.target()) > 0)
                .sorted(Comparator.comparingDouble(pair -> -likeness(pair.source(), pair.target())))
                .toList();
        for (Pair pair : alike) {
            if (!isSourceAssigned(pair.source()) && !isTargetAssigned(pair.target())) {
                pairs.add(pair);
            }
        }
    }

    static Optional<String> mostAlike(String name, List<String> others) {
        return others.stream()
                .filter(other -> likeness(name, other) > 0)
                .max(Comparator.comparingDouble(other -> likeness(name, other)));
    }

    /** Puts a Select values step that makes the mapping on the hops that feed the step. */
    Edit insertion(Transformation flow, String step, List<String> feeders) {
        StepNode target = flow.requireStep(step);
        StepNode first = flow.requireStep(feeders.getFirst());
        String name = AddStep.uniqueName(flow, step + " Mapping");
        List<Edit> edits = new ArrayList<>();
        edits.add(new AddStep(
                new StepType(SelectValues.class), name, (first.x() + target.x()) / 2, (first.y() + target.y()) / 2));
        edits.add(new ChangeSettings(
                name,
                new SelectValues(
                        pairs.stream()
                                .map(pair -> SelectValues.Selected.renaming(pair.source(), pair.target()))
                                .toList(),
                        false,
                        List.of(),
                        List.of())));
        feeders.forEach(feeder -> edits.add(new SplitHop(feeder, step, name)));
        return Edit.all("Add mapping", edits);
    }

    /** 2 for the same name, 1 if only case and punctuation differ, less if one is part of the other, and else 0. */
    private static double likeness(String one, String other) {
        String first = letters(one);
        String second = letters(other);
        if (first.equals(second)) {
            return one.equals(other) ? 2 : 1;
        }
        int shorter = Math.min(first.length(), second.length());
        boolean part = shorter >= SHORTEST_TELLING_PART && (first.contains(second) || second.contains(first));
        return part ? (double) shorter / Math.max(first.length(), second.length()) : 0;
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(Character::isLetterOrDigit)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}

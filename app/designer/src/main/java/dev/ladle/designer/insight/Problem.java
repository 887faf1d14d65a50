package dev.ladle.designer.insight;

import dev.ladle.designer.action.Action;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.editor.Inspection;
import dev.ladle.engine.check.Remedy;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddStep;
import dev.ladle.engine.edit.ChangeInfo;
import dev.ladle.engine.edit.ChangeSettings;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.SplitHop;
import dev.ladle.engine.settings.Form;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.steps.transform.SortRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A line of the Problems list.
 *
 * @param step empty if it concerns the whole document
 */
record Problem(String step, String message, boolean isHint, Optional<Remedy> remedy) {
    private static final int ROOM_FOR_A_STEP = 192;
    private static final int SIDE_STEP = 96;

    /** In the order of the steps. */
    static List<Problem> in(Transformation transformation, Inspection inspection) {
        List<Problem> problems = new ArrayList<>();
        inspection.notices().forEach(notice -> problems.add(new Problem("", notice, false, Optional.empty())));
        for (StepNode step : transformation.steps()) {
            for (Finding finding : inspection.findings().getOrDefault(step.name(), List.of())) {
                if (finding.severity() != Finding.Severity.DIFFERENCE) {
                    String lead = finding.severity() == Finding.Severity.UNSUPPORTED ? "Not supported: " : "";
                    problems.add(new Problem(
                            step.name(),
                            lead + finding.message(),
                            finding.severity() == Finding.Severity.HINT,
                            inspection.remedies().apply(step.name(), finding)));
                }
            }
        }
        return problems;
    }

    /** Counts the problems, or the hints if there are only those. Empty if there is neither. */
    static String summary(List<Problem> all) {
        long problems = all.stream().filter(line -> !line.isHint()).count();
        long count = problems > 0 ? problems : all.size();
        return count == 0 ? "" : count + (problems > 0 ? " problem" : " hint") + (count == 1 ? "" : "s");
    }

    Optional<Action> fix(Editor editor) {
        return remedy.map(found -> Action.of(title(found), () -> editor.apply(new Fix(step, found))));
    }

    private static String title(Remedy remedy) {
        return switch (remedy) {
            case Remedy.Sort _ -> "Insert a Sort";
            case Remedy.OtherField other -> "Use '" + other.nearest() + "'";
            case Remedy.Declare _ -> "Declare a Parameter";
        };
    }

    private record Fix(String step, Remedy remedy) implements Edit {
        @Override
        public String label() {
            return title(remedy);
        }

        @Override
        public Transformation applyTo(Transformation before) {
            return switch (remedy) {
                case Remedy.Sort sort -> insertSort(before, sort);
                case Remedy.OtherField(Kind kind, String missing, String nearest) ->
                    new ChangeSettings(
                                    step,
                                    References.replaceUses(
                                            StepTypes.installed()
                                                    .read(before.requireStep(step))
                                                    .orElseThrow(),
                                            use -> use.kind() == kind
                                                            && use.text().equals(missing)
                                                    ? nearest
                                                    : use.text()))
                            .applyTo(before);
                case Remedy.Declare(String name) ->
                    ChangeInfo.parameters(Stream.concat(
                                            before.parameters().stream()
                                                    .filter(other ->
                                                            !other.name().equals(name)),
                                            Stream.of(new Parameter(name, "", "")))
                                    .toList())
                            .applyTo(before);
            };
        }

        private Transformation insertSort(Transformation before, Remedy.Sort sort) {
            if (before.hop(sort.from(), step).isEmpty()) {
                return before;
            }
            List<SortRows.Key> keys = sort.need().keys().stream()
                    .map(key -> Form.of(SortRows.Key.class)
                            .initialWith(
                                    Map.of(
                                            "name",
                                            key,
                                            "caseSensitive",
                                            !sort.need().inAnyCase().contains(key)),
                                    SortRows.Key.class))
                    .toList();
            StepNode from = before.requireStep(sort.from());
            StepNode to = before.requireStep(step);
            boolean tight = Math.hypot(to.x() - from.x(), to.y() - from.y()) < ROOM_FOR_A_STEP;
            boolean level = Math.abs(to.x() - from.x()) >= Math.abs(to.y() - from.y());
            String name = AddStep.uniqueName(
                    before, "Sort by " + String.join(", ", sort.need().keys()));
            Edit add = AddStep.with(
                    Form.of(SortRows.class).initialWith(Map.of("keys", keys), SortRows.class),
                    name,
                    (from.x() + to.x()) / 2 + (tight && !level ? SIDE_STEP : 0),
                    (from.y() + to.y()) / 2 + (tight && level ? SIDE_STEP : 0));
            return new SplitHop(from.name(), step, name).applyTo(add.applyTo(before));
        }
    }
}

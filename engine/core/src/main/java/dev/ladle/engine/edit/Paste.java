package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.function.Predicate;

/**
 * Adds a clipping's steps and notes after the others, with their top left corner at a place. A step whose name is taken
 * gets a number, and settings that name a step outside the clipping are cleared, since no hop leads there. Job entries
 * are pasted likewise, but for a START that the job already has.
 */
public record Paste(Clipping clipping, int x, int y) implements DocumentEdit {
    @Override
    public String label() {
        return "Paste";
    }

    @Override
    public Element change(Document before) {
        Element root = Additions.appended(before.root(), "notepads", shifted(clipping.notes(), ""));
        if (!clipping.entries().isEmpty()) {
            if (!(before instanceof Job job)) {
                throw new LadleException("Job entries cannot be pasted into a transformation.");
            }
            Element pasted = renamed(entriesFor(job), job).root();
            root = Additions.appended(root, "entries", shifted(pasted.all(JobEntry.PATH), ""));
            return Additions.appended(root, "hops", pasted.all(JobHop.PATH));
        }
        if (clipping.steps().isEmpty()) {
            return root;
        }
        if (!(before instanceof Transformation target)) {
            throw new LadleException("Steps cannot be pasted into a job.");
        }
        Element pasted = renamed(selfContained(), target).root();
        for (Element step : shifted(pasted.all("step"), "GUI/")) {
            root = root.plus(step.withText("GUI/draw", "Y"), Templates.sectionsAfter("step"));
        }
        root = Additions.appended(root, "order", pasted.all(Hop.PATH));
        return Additions.appended(root, "step_error_handling", pasted.all(ErrorHandling.PATH));
    }

    private Job entriesFor(Job target) {
        Job empty = Job.empty("");
        Job alone = empty.withRoot(empty.root()
                .withAll(JobEntry.PATH, clipping.entries())
                .withAll(JobHop.PATH, clipping.root().all(JobHop.PATH)));
        List<EntryId> surplus = alone.entries().stream()
                .filter(entry -> entry.isStart() && target.hasStart())
                .map(JobEntry::id)
                .toList();
        if (surplus.size() == alone.entries().size()) {
            throw new LadleException(JobParts.SECOND_START);
        }
        return alone.withRoot(new RemoveEntries(surplus).changeJob(alone));
    }

    private static Job renamed(Job pasted, Job target) {
        Job result = pasted;
        for (JobEntry entry : pasted.entries()) {
            if (JobParts.hasName(target, entry.name())) {
                Job soFar = result;
                String name = Additions.freeName(
                        entry.name(), other -> JobParts.hasName(target, other) || JobParts.hasName(soFar, other));
                result = result.withRoot(JobParts.renamed(result.root(), entry.name(), name));
            }
        }
        return result;
    }

    private Transformation selfContained() {
        Transformation empty = Transformation.empty("");
        Transformation alone = empty.withRoot(empty.root()
                .withAll("step", clipping.steps())
                .withAll(Hop.PATH, clipping.root().all(Hop.PATH))
                .withAll(ErrorHandling.PATH, clipping.root().all(ErrorHandling.PATH)));
        Predicate<String> outside = name -> alone.step(name).isEmpty();
        return alone.withRoot(Steps.forgetting(alone.root(), outside));
    }

    private static Transformation renamed(Transformation pasted, Transformation target) {
        Transformation result = pasted;
        for (StepNode step : pasted.steps()) {
            if (target.step(step.name()).isPresent()) {
                String name = AddStep.uniqueName(step.name(), target, result);
                result = new RenameStep(step.name(), name).applyTo(result);
            }
        }
        return result;
    }

    private List<Element> shifted(List<Element> elements, String prefix) {
        int right = x - clipping.left();
        int down = y - clipping.top();
        return elements.stream()
                .map(element -> shifted(shifted(element, prefix + "xloc", right), prefix + "yloc", down))
                .toList();
    }

    private static Element shifted(Element element, String path, int distance) {
        return element.withText(path, Integer.toString(element.number(path, 0) + distance));
    }
}

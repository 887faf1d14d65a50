package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Templates;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.List;
import java.util.function.Predicate;

/**
 * Adds a clipping's steps and notes after the others, with their top left corner at a place. A step whose name is taken
 * gets a number, and settings that name a step outside the clipping are cleared, since no hop leads there.
 */
public record Paste(Clipping clipping, int x, int y) implements DocumentEdit {
    @Override
    public String label() {
        return "Paste";
    }

    @Override
    public Element change(Document before) {
        Element root = adding(before.root(), "notepads", shifted(clipping.notes(), ""));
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
        root = adding(root, "order", pasted.all(Hop.PATH));
        return adding(root, "step_error_handling", pasted.all(ErrorHandling.PATH));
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

    private static Element adding(Element root, String section, List<Element> children) {
        Element result = root;
        for (Element child : children) {
            result = result.having(section, Templates.sectionsAfter(section)).update(section, all -> all.plus(child));
        }
        return result;
    }
}

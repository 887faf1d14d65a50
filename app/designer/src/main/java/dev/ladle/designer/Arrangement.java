package dev.ladle.designer;

import dev.ladle.canvas.layout.AutoLayout;
import dev.ladle.canvas.layout.AutoLayout.Box;
import dev.ladle.canvas.layout.AutoLayout.Link;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Move;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Lays a document out, as an edit. It needs no window, so the command line uses it too. */
public final class Arrangement {
    private Arrangement() {}

    public static Move of(Document document) {
        return switch (document) {
            case Transformation flow -> {
                List<String> names =
                        flow.steps().stream().map(step -> step.name()).toList();
                yield arrange(
                        Move.Target.STEP,
                        names,
                        flow.hops(),
                        hop -> names.indexOf(hop.from()),
                        hop -> names.indexOf(hop.to()));
            }
            case Job job ->
                arrange(
                        Move.Target.ENTRY,
                        job.entries().stream().map(entry -> entry.name()).toList(),
                        job.hops(),
                        hop -> job.entries().indexOf(hop.from()),
                        hop -> job.entries().indexOf(hop.to()));
        };
    }

    private static <H> Move arrange(
            Move.Target target, List<String> labels, List<H> hops, ToIntFunction<H> from, ToIntFunction<H> to) {
        List<Box> boxes = IntStream.range(0, labels.size())
                .mapToObj(i -> Box.labelled(Integer.toString(i), labels.get(i)))
                .toList();
        List<Link> links = hops.stream()
                .map(hop -> new Link(Integer.toString(from.applyAsInt(hop)), Integer.toString(to.applyAsInt(hop))))
                .toList();
        return Move.layingOut(AutoLayout.arrange(boxes, links).entrySet().stream()
                .map(placed -> new Move.Place(
                        target,
                        Integer.parseInt(placed.getKey()),
                        placed.getValue().x(),
                        placed.getValue().y()))
                .toList());
    }
}

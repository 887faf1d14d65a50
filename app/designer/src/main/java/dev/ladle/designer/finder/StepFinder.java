package dev.ladle.designer.finder;

import dev.ladle.designer.diagram.NodeType;
import dev.ladle.designer.look.Parts;
import dev.ladle.designer.sidebar.Palette;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.stage.Window;

/** Adds a step or a job entry by its name, as it is typed on the canvas. */
public final class StepFinder {
    private StepFinder() {}

    public static void show(Window owner, Document document, String typed, Consumer<NodeType> add) {
        Palette palette = new Palette(NodeType.offeredIn(document));
        Finder.show(
                owner,
                document instanceof Job ? "Add a job entry" : "Add a step",
                typed,
                query -> Hit.ranked(
                        query,
                        palette.search(query).values().stream()
                                .flatMap(List::stream)
                                .map(type -> new Hit(
                                        type.title(),
                                        type.folder(),
                                        Optional.of(() -> Parts.tile(type.look(), 20)),
                                        () -> add.accept(type)))));
    }
}

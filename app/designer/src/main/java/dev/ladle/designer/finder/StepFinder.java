package dev.ladle.designer.finder;

import dev.ladle.designer.diagram.StepLook;
import dev.ladle.designer.sidebar.Palette;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.stage.Window;

/** Adds a step by its name, as it is typed on the canvas. */
public final class StepFinder {
    private StepFinder() {}

    public static void show(Window owner, String typed, Consumer<StepType> add) {
        Palette palette = new Palette(StepTypes.installed().all());
        Finder.show(
                owner,
                "Add a step",
                typed,
                query -> Hit.ranked(
                        query,
                        palette.search(query).values().stream()
                                .flatMap(List::stream)
                                .map(type -> new Hit(
                                        type.title(),
                                        type.folder().title(),
                                        Optional.of(() -> StepLook.of(type).tile(20)),
                                        () -> add.accept(type)))));
    }
}

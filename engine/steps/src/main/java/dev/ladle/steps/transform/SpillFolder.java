package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.StepContext;

/** The setting of a step that says where its rows go when they do not fit in memory. */
public final class SpillFolder {
    public static final String HELP = "Where rows are kept that do not fit in memory. Empty for the temporary folder.";

    private SpillFolder() {}

    /** A folder that does not exist fails only the step that comes to need it, so files from other machines run. */
    public static void use(String directory, StepContext context) {
        String folder = context.expand(directory);
        if (!folder.isBlank() && context.variables().unsetIn(directory).isEmpty()) {
            context.memory()
                    .spillInto(context.locate(folder)
                            .path()
                            .orElseThrow(
                                    () -> new LadleException("The directory for temporary files must be a folder.")));
        }
    }
}

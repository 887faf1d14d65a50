package dev.ladle.designer.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.condition.Condition;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import dev.ladle.picture.Figures;

/** When a preview pauses. */
public record Debugging(
        @Setting(tag = "pause", label = "Pause") Pause pause,

        @Setting(
                tag = "rows",
                label = "Number of rows",
                help = "On a condition: the row that meets it, and those before it.")
        int rows,

        @Setting(tag = "condition", label = "Condition", appliesIf = "pause=ON_CONDITION")
        Condition condition) {
    public static final Debugging DEFAULT = new Debugging(Pause.AFTER_ROWS, Execution.MOST_ROWS, Condition.EMPTY);
    private static final int MOST_ROWS = 100_000;

    public enum Pause implements AnnotatedChoice {
        @Option(code = "AFTER_ROWS", label = "After the first rows")
        AFTER_ROWS,
        @Option(code = "ON_CONDITION", label = "On a condition")
        ON_CONDITION
    }

    /** Throws the reason why a preview cannot start with these settings. */
    public Debugging checked() {
        if (rows < 1 || rows > MOST_ROWS) {
            throw new LadleException("The number of rows must be from 1 to " + Figures.exact(MOST_ROWS) + ".");
        }
        if (pause == Pause.ON_CONDITION && condition.isEmpty()) {
            throw new LadleException("Enter the condition to pause on.");
        }
        return this;
    }
}

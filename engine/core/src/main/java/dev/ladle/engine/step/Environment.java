package dev.ladle.engine.step;

import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.variable.Variables;

/** What a step's settings are interpreted against, in a run or in the designer. */
public interface Environment {
    Transformation transformation();

    Variables variables();

    default String expand(String text) {
        return variables().expand(text);
    }
}

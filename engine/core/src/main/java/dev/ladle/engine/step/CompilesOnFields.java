package dev.ladle.engine.step;

import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;

/** A step whose code can be compiled only once its input's fields are known. The checks try it if they are. */
public interface CompilesOnFields {
    /** Runs none of the code. Throws a {@link dev.ladle.engine.LadleException} if it does not compile. */
    void compile(Schema input, Variables variables);
}

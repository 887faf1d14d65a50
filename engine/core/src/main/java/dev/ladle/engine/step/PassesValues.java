package dev.ladle.engine.step;

/**
 * A step that promises to leave the values of the fields that it passes on as they came. Lineage takes a field of any
 * other step as changed, and no filter is pushed past such a step.
 */
public interface PassesValues extends StepSettings {

    /** The exceptions, by their names in the output. A change of type need not be told. */
    default boolean changes(String field) {
        return false;
    }

    /** Whether leaving out a row of the main input only leaves out the rows that are made of it. */
    default boolean treatsRowsAlone() {
        return traits().needs() == Traits.Needs.ONE_ROW;
    }
}

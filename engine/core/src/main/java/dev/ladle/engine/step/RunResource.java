package dev.ladle.engine.step;

/** Something that lives as long as a run, such as the connection of a transactional transformation. */
public interface RunResource {
    /** Called after every step has ended. Throwing fails the run. */
    void end(boolean succeeded) throws Exception;
}

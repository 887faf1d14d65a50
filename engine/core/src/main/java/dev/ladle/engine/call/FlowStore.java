package dev.ladle.engine.call;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.step.Environment;
import java.util.function.Supplier;

/** Where called transformations and jobs are kept: in files, or in a repository. */
public interface FlowStore {
    /** A stored flow. Its version is equal for as long as its content is, and for nothing else. */
    record Found(Object version, Supplier<Document> reader) {}

    /** Finds an expanded reference, or throws an error that says where it looked. */
    Found find(FlowReference reference, Environment caller);
}

package dev.ladle.engine.call;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

/** Where a step finds the flow that it calls, less the flow's name, whose tag varies. Nest it with an empty tag. */
public record FlowPlace(
        @Setting(tag = "specification_method", label = "Named by", absent = "filename")
        FlowReference.Method method,

        @Setting(tag = "filename", label = "File", kind = Kind.INPUT_FILE, appliesIf = "method=FILE")
        String file,

        @Setting(
                tag = "directory_path",
                label = "Repository folder",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "method=NAME")
        String folder) {

    public FlowReference reference(String name, String extension) {
        return FlowReference.of(method, file, folder, name, extension);
    }
}

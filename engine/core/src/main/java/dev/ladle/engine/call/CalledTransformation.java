package dev.ladle.engine.call;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

/** The settings by which a step names the transformation that it calls. Nest it with an empty tag. */
public record CalledTransformation(
        @Setting(tag = "specification_method", label = "Named by", absent = "filename")
        FlowReference.Method method,

        @Setting(tag = "filename", label = "File", kind = Kind.INPUT_FILE, appliesIf = "method=FILE")
        String file,

        @Setting(
                tag = "directory_path",
                label = "Repository folder",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "method=NAME")
        String folder,

        @Setting(tag = "trans_name", label = "Name", kind = Kind.VARIABLE_TEXT, appliesIf = "method=NAME")
        String name) {

    public FlowReference reference() {
        return FlowReference.of(method, file, folder, name, ".ktr");
    }
}

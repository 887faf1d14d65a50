package dev.ladle.engine.call;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

/** The settings by which a step names the transformation that it calls. Nest it with an empty tag. */
public record CalledTransformation(
        @Setting(tag = "", label = "Place", unheaded = true) FlowPlace place,

        @Setting(tag = "trans_name", label = "Name", kind = Kind.VARIABLE_TEXT, appliesIf = "place.method=NAME")
        String name) {

    public FlowReference reference() {
        return place.reference(name, ".ktr");
    }
}

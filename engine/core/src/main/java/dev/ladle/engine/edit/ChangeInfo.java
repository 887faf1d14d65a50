package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Parameter;
import dev.ladle.engine.document.TransformationSettings;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.util.List;

/** Writes a record of settings, such as {@link TransformationSettings}, into a document's own tags. */
public record ChangeInfo(String label, Record settings) implements DocumentEdit {

    public static ChangeInfo parameters(List<Parameter> parameters) {
        return new ChangeInfo("Edit parameters", new Parameters(List.copyOf(parameters)));
    }

    @Override
    public Element change(Document before) {
        return before.root().update(before.infoPath(), info -> Binding.write(info, settings));
    }

    private record Parameters(
            @Setting(tag = Parameter.PATH, label = "") List<Parameter> all) {}
}

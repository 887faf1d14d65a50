package dev.ladle.engine.cube;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.settings.Binding;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.xml.Element;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Keeps a step's model in the step's own Ladle attributes, so it is renamed, copied and deleted with the step. */
public final class Models {
    private static final String VERSION = "1";

    record Holder(@Setting(tag = Setting.LADLE, label = "") Stored stored) {}

    record Stored(
            @Setting(tag = "model_version", label = "") String version,
            @Setting(tag = "model", label = "") String xml) {}

    private Models() {}

    public static boolean isOn(StepNode step) {
        return !stored(step.element()).xml().isEmpty();
    }

    /** Throws if it is damaged, or of a later version. */
    public static Optional<Model> of(StepNode step) {
        Stored stored = stored(step.element());
        if (stored.xml().isEmpty()) {
            return Optional.empty();
        }
        String subject = "The model of '" + step.name() + "' ";
        if (!stored.version().equals(VERSION)) {
            throw new LadleException(subject + "has the format " + stored.version() + ", which needs a newer Ladle.");
        }
        try {
            return Optional.of(Binding.read(Model.class, Element.parse(stored.xml())));
        } catch (LadleException e) {
            throw new LadleException(subject + "is damaged. " + e.getMessage(), e);
        }
    }

    public static Element with(Element step, Optional<Model> model) {
        return Binding.write(
                step,
                new Holder(model.map(given -> new Stored(
                                VERSION,
                                Binding.fill(Element.of("model"), given).source()))
                        .orElseGet(() -> new Stored("", ""))));
    }

    /** A model that cannot be read stays as it is. */
    public static Element changing(Element step, UnaryOperator<Model> change) {
        try {
            return of(new StepNode(step))
                    .filter(model -> !change.apply(model).equals(model))
                    .map(model -> with(step, Optional.of(change.apply(model))))
                    .orElse(step);
        } catch (LadleException _) {
            return step;
        }
    }

    private static Stored stored(Element step) {
        return Binding.read(Holder.class, step).stored();
    }
}

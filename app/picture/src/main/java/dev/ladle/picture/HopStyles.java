package dev.ladle.picture;

import dev.ladle.canvas.model.Edge.Stroke;
import dev.ladle.canvas.model.Edge.Style;
import dev.ladle.canvas.model.Tone;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Partitioning;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Kind;
import java.util.Optional;

/** Each role of a hop has a colour, and also a stroke or a word for those who cannot tell the colours apart. */
final class HopStyles {
    static final Style DISABLED = new Style(Tone.FAINT, Stroke.DASHED, "");

    private HopStyles() {}

    static Style of(Transformation transformation, Hop hop) {
        if (!hop.enabled()) {
            return DISABLED;
        }
        if (transformation.isErrorHop(hop.from(), hop.to())) {
            return new Style(Tone.DANGER, Stroke.DASHED, "error");
        }
        Optional<Style> target = tagNaming(transformation, hop.from(), Kind.TARGET_STEP, hop.to())
                .map(HopStyles::target);
        boolean info =
                tagNaming(transformation, hop.to(), Kind.INFO_STEP, hop.from()).isPresent();
        if (info) {
            return new Style(Tone.ACCENT, Stroke.DOTTED, target.map(Style::tag).orElse("info"));
        }
        return target.orElseGet(() -> new Style(
                Tone.NEUTRAL,
                Stroke.SOLID,
                partitioning(transformation, hop).orElseGet(() -> sharing(transformation, hop.from()))));
    }

    /** Empty where rows stay in their partition, or have none. */
    private static Optional<String> partitioning(Transformation transformation, Hop hop) {
        Partitioning before =
                transformation.step(hop.from()).map(StepNode::partitioning).orElse(Partitioning.NONE);
        return transformation
                .step(hop.to())
                .map(StepNode::partitioning)
                .filter(after -> !after.isNone() && !after.isSameAs(before))
                .map(after -> after.isMirror() ? "mirror" : before.isNone() ? "partition" : "repartition");
    }

    private static Style target(String tag) {
        return switch (tag) {
            case "send_true_to" -> new Style(Tone.SUCCESS, Stroke.SOLID, "true");
            case "send_false_to" -> new Style(Tone.WARNING, Stroke.SOLID, "false");
            case "default_target_step" -> new Style(Tone.WARNING, Stroke.SOLID, "other");
            default -> new Style(Tone.SUCCESS, Stroke.SOLID, "case");
        };
    }

    private static String sharing(Transformation transformation, String source) {
        long mainHops = transformation.nextSteps(source).stream()
                .filter(next -> !transformation.isErrorHop(source, next))
                .count();
        return transformation
                .step(source)
                .filter(_ -> mainHops > 1)
                .map(StepNode::distribution)
                .map(distribution -> switch (distribution) {
                    case COPY -> "copy";
                    case LOAD_BALANCE -> "balance";
                    case ROUND_ROBIN -> "";
                })
                .orElse("");
    }

    /** The tag of the owner's setting that names the other step. */
    private static Optional<String> tagNaming(Transformation transformation, String owner, Kind kind, String other) {
        return transformation.step(owner).flatMap(StepTypes.installed()::read).stream()
                .flatMap(settings -> References.uses(settings).stream())
                .filter(use -> use.property().kind() == kind
                        && transformation.spelling(use.text()).equals(other))
                .map(use -> use.property().tag())
                .findFirst();
    }
}

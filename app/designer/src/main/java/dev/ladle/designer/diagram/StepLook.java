package dev.ladle.designer.diagram;

import dev.ladle.canvas.model.Node.Icon;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.icons.Glyphs;
import dev.ladle.icons.Icons;
import dev.ladle.icons.Tint;
import javafx.scene.Node;

/** The glyph and the tile of a step or a job entry. */
public record StepLook(String glyph, Tint tint) {
    public static StepLook of(StepType type) {
        return new StepLook(type.id(), Tint.of(type.folder().name()));
    }

    public static StepLook of(StepNode step) {
        return StepTypes.installed()
                .find(step.type())
                .map(StepLook::of)
                .orElse(new StepLook(Glyphs.UNKNOWN, Tint.UNKNOWN));
    }

    public static StepLook of(JobEntry entry) {
        return NodeType.OfEntry.of(entry).map(NodeType::look).orElse(new StepLook(Glyphs.UNKNOWN, Tint.UNKNOWN));
    }

    static Tint tintOf(EntryFolder folder) {
        return switch (folder) {
            case GENERAL -> Tint.JOB;
            case MAIL -> Tint.JOINS;
            case FILE_MANAGEMENT -> Tint.OUTPUT;
            case CONDITIONS -> Tint.LOOKUP;
            case SCRIPTING -> Tint.SCRIPTING;
            case XML -> Tint.STATISTICS;
            case UTILITY -> Tint.UTILITY;
            case FILE_TRANSFER -> Tint.MAPPING;
        };
    }

    public Node tile(double size) {
        return Icons.tile(glyph, tint, size);
    }

    Icon icon() {
        return new Icon(Glyphs.path(glyph), tint.color());
    }
}

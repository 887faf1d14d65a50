package dev.ladle.picture;

import dev.ladle.canvas.model.Node.Icon;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.icons.Glyphs;
import dev.ladle.icons.Tint;
import dev.ladle.jobs.general.Special;

/**
 * The glyph and the tile of a step or a job entry.
 *
 * @param ownPath a plugin's drawing; empty where the glyph's name gives it
 */
public record StepLook(String glyph, String ownPath, Tint tint) {
    private static final StepLook UNKNOWN = new StepLook(Glyphs.UNKNOWN, "", Tint.UNKNOWN);

    public static StepLook of(StepType type) {
        return new StepLook(type.id(), type.icon(), Tint.of(type.folder().name()));
    }

    public static StepLook of(StepNode step) {
        return StepTypes.installed().find(step.type()).map(StepLook::of).orElse(UNKNOWN);
    }

    public static StepLook of(JobEntry entry) {
        return EntryType.find(entry.type())
                .map(type -> of(type, isDummy(type, entry)))
                .orElse(UNKNOWN);
    }

    public static StepLook of(EntryType type, boolean dummy) {
        return new StepLook(
                type.declaration().id() + (dummy ? ".dummy" : ""),
                type.declaration().icon(),
                tintOf(type.declaration().folder()));
    }

    /** Kettle keeps Dummy under the type of START. */
    public static boolean isDummy(EntryType type, JobEntry entry) {
        return type.settingsClass().equals(Special.class) && !entry.isStart();
    }

    private static Tint tintOf(EntryFolder folder) {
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

    public String path() {
        return ownPath.isEmpty() ? Glyphs.path(glyph) : ownPath;
    }

    Icon icon() {
        return new Icon(path(), tint.color());
    }
}

package dev.ladle.designer.diagram;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.entry.EntryFolder;
import dev.ladle.engine.entry.EntrySettings;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.HelpPage;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Folder;
import dev.ladle.jobs.general.Special;
import dev.ladle.picture.StepLook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the palette offers: a type of step, or of job entry. */
public sealed interface NodeType {
    /** Tells it from the others of its kind, and names its icon. */
    String id();

    String title();

    String help();

    String folder();

    /** The place of its folder in the palette. */
    int folderRank();

    StepLook look();

    /** Whether a hop can lead to it. */
    default boolean takesHops() {
        return true;
    }

    /** Whether it usually begins a stream of its own. */
    default boolean isInput() {
        return this instanceof OfStep step && step.type().folder() == Folder.INPUT;
    }

    static List<NodeType> offeredIn(Document document) {
        return document instanceof Job ? entries() : steps();
    }

    static List<NodeType> steps() {
        return StepTypes.installed().all().stream().<NodeType>map(OfStep::new).toList();
    }

    static List<NodeType> entries() {
        List<NodeType> types = new ArrayList<>();
        for (EntryType type : EntryType.installed()) {
            types.add(new OfEntry(type, false));
            if (type.settingsClass().equals(Special.class)) {
                types.add(new OfEntry(type, true));
            }
        }
        return types;
    }

    record OfStep(StepType type) implements NodeType {
        @Override
        public String id() {
            return type.id();
        }

        @Override
        public String title() {
            return type.title();
        }

        @Override
        public String help() {
            return type.help();
        }

        @Override
        public String folder() {
            return type.folder().title();
        }

        @Override
        public int folderRank() {
            return List.of(Folder.values()).indexOf(type.folder());
        }

        @Override
        public StepLook look() {
            return StepLook.of(type);
        }
    }

    /** Kettle keeps Dummy under the type of START, but they are two to the user. */
    record OfEntry(EntryType type, boolean dummy) implements NodeType {
        /** Empty if its type is not installed. */
        public static Optional<OfEntry> of(JobEntry entry) {
            return EntryType.find(entry.type()).map(type -> new OfEntry(type, StepLook.isDummy(type, entry)));
        }

        @Override
        public String id() {
            return look().glyph();
        }

        @Override
        public String title() {
            return dummy ? "Dummy" : type.declaration().title();
        }

        @Override
        public String help() {
            return dummy
                    ? "Does nothing. Use it to join branches, or as a placeholder."
                    : type.declaration().help();
        }

        @Override
        public String folder() {
            return type.declaration().folder().title();
        }

        @Override
        public int folderRank() {
            return List.of(EntryFolder.values()).indexOf(type.declaration().folder());
        }

        @Override
        public StepLook look() {
            return StepLook.of(type, dummy);
        }

        @Override
        public boolean takesHops() {
            return !(initial() instanceof Special special && special.start());
        }

        public EntrySettings initial() {
            EntrySettings settings = type.initial();
            return dummy && settings instanceof Special start
                    ? new Special(false, true, false, start.schedule())
                    : settings;
        }

        public HelpPage helpPage() {
            return HelpPage.of(id(), title(), folder(), help(), type.form());
        }
    }
}

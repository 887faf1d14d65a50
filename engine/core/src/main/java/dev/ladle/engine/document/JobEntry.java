package dev.ladle.engine.document;

import dev.ladle.engine.xml.Element;
import java.util.List;

/** An entry as its job holds it. */
public record JobEntry(Element element) {
    public static final String PATH = "entries/entry";

    /** The tags that Spoon writes after an entry's own settings. */
    public static final List<String> TRAILING_TAGS =
            List.of("parallel", "draw", "nr", "xloc", "yloc", "attributes_kjc");

    public EntryId id() {
        return new EntryId(name(), number());
    }

    public String name() {
        return element.text("name");
    }

    /** Tells apart the copies of an entry, which share its name. */
    public int number() {
        return element.number("nr", 0);
    }

    public String type() {
        return element.text("type");
    }

    public String description() {
        return element.text("description");
    }

    public boolean isStart() {
        return type().equalsIgnoreCase("SPECIAL") && element.flag("start", false);
    }

    /** Whether the entries after it run side by side. */
    public boolean launchesInParallel() {
        return element.flag("parallel", false);
    }

    public int x() {
        return element.number("xloc", 0);
    }

    public int y() {
        return element.number("yloc", 0);
    }

    public boolean drawn() {
        return element.flag("draw", true);
    }
}

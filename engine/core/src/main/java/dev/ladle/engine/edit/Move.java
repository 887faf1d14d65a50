package dev.ladle.engine.edit;

import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves steps, entries and notes, changing nothing but the text of their coordinates.
 *
 * @param addsTags whether an element that has no coordinates gets them, or stays as it is
 */
public record Move(String label, List<Place> places, boolean addsTags) implements DocumentEdit {

    public enum Target {
        STEP("step", "GUI/"),
        ENTRY(JobEntry.PATH, ""),
        NOTE(Note.PATH, "");

        private final String path;
        private final String prefix;

        Target(String path, String prefix) {
            this.path = path;
            this.prefix = prefix;
        }
    }

    /** The index is that in the document's list of steps, entries or notes, since names can repeat. */
    public record Place(Target target, int index, int x, int y) {}

    public static Move dragging(List<Place> places) {
        return new Move("Move", List.copyOf(places), true);
    }

    public static Move layingOut(List<Place> places) {
        return new Move("Arrange", List.copyOf(places), false);
    }

    @Override
    public Element change(Document before) {
        Element root = before.root();
        for (Target target : Target.values()) {
            List<Element> elements = new ArrayList<>(root.all(target.path));
            for (Place place : places) {
                if (place.target() == target) {
                    Element moved = coordinate(elements.get(place.index()), target.prefix + "xloc", place.x());
                    elements.set(place.index(), coordinate(moved, target.prefix + "yloc", place.y()));
                }
            }
            root = root.withAll(target.path, elements);
        }
        return root;
    }

    private Element coordinate(Element element, String path, int value) {
        boolean stays = element.number(path, 0) == value
                || (!addsTags && element.text(path).isEmpty());
        return stays ? element : element.withText(path, Integer.toString(value));
    }
}

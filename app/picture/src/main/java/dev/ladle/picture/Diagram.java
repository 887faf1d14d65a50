package dev.ladle.picture;

import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Note;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.Move;
import dev.ladle.engine.step.Finding;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** How a document looks on the canvas. */
public sealed interface Diagram permits TransformationDiagram, JobDiagram {
    static Diagram of(Document document) {
        return switch (document) {
            case Transformation transformation -> new TransformationDiagram(transformation);
            case Job job -> new JobDiagram(job);
        };
    }

    /** Marked with the findings of each step or entry, by the id of its node. */
    Graph graph(Map<String, List<Finding>> findings);

    default Graph graph() {
        return graph(Map.of());
    }

    /** The id of the node for each of the document's steps or entries, and where that one is. */
    List<Anchor> anchors();

    record Anchor(String nodeId, Move.Place place) {}

    static List<Note> notesOf(Document document) {
        var notes = document.notes();
        return IntStream.range(0, notes.size())
                .mapToObj(i -> new Note(
                        i,
                        notes.get(i).text().stripTrailing().replace("\t", "    "),
                        notes.get(i).x(),
                        notes.get(i).y(),
                        look(notes.get(i).style())))
                .toList();
    }

    /** Spoon stores the size of the desktop's font, which is 9 to 11 points, in a note that nobody has styled. */
    private static Note.Style look(dev.ladle.engine.document.Note.Style style) {
        int usual = Note.Style.PLAIN.size();
        int points = Math.min(style.fontSize(), 200);
        return new Note.Style(
                style.fontName(),
                points < 1 ? usual : Math.max(points, Math.min(points + 2, usual)),
                style.bold(),
                style.italic(),
                style.hasDefaultColors()
                        ? Optional.empty()
                        : Optional.of(
                                new Note.Paints(style.fontColor(), style.backgroundColor(), style.borderColor())));
    }
}

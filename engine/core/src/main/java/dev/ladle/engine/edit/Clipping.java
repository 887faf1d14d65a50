package dev.ladle.engine.edit;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.document.Hop;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.xml.Element;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Steps or job entries with the hops between them, and notes, in the XML that Spoon puts on the clipboard. */
public record Clipping(Element root) {
    private static final String TAG = "transformation-steps";
    private static final String JOB_TAG = "job-jobentries";
    private static final String STEPS = "steps/step";
    private static final String EMPTY = """
            <transformation-steps>
              <steps>
              </steps>
              <order>
              </order>
              <notepads>
              </notepads>
              <step_error_handling>
              </step_error_handling>
            </transformation-steps>""";

    /** Spoon pastes the entries, and passes over the hops and notes. */
    public static Clipping ofEntries(Job job, Collection<EntryId> entries, Collection<Integer> notes) {
        Clipping onlyNotes = of(job, List.of(), notes);
        if (entries.isEmpty()) {
            return onlyNotes;
        }
        List<EntryId> others = job.entries().stream()
                .map(JobEntry::id)
                .filter(id -> entries.stream().noneMatch(id::means))
                .toList();
        Element kept = new RemoveEntries(others).changeJob(job);
        return new Clipping(Element.of(JOB_TAG)
                .withAll("entry", kept.all(JobEntry.PATH))
                .withAll(JobHop.PATH, kept.all(JobHop.PATH))
                .withAll(Note.PATH, onlyNotes.notes()));
    }

    /** The notes are indexes of {@link Document#notes()}. Connections stay behind, and their passwords with them. */
    public static Clipping of(Document document, Collection<String> steps, Collection<Integer> notes) {
        List<Note> all = document.notes();
        Element root = Element.parse(EMPTY)
                .withAll(
                        Note.PATH,
                        notes.stream()
                                .sorted()
                                .map(index -> all.get(index).element())
                                .toList());
        if (document instanceof Transformation flow) {
            Set<String> names = Set.copyOf(steps);
            root = root.withAll(STEPS, naming(flow, "step", names, "name"))
                    .withAll(Hop.PATH, naming(flow, Hop.PATH, names, "from", "to"))
                    .withAll(ErrorHandling.PATH, naming(flow, ErrorHandling.PATH, names, "source_step"));
        }
        return new Clipping(root);
    }

    public static Clipping parse(String text) {
        if (!text.contains("<" + TAG) && !text.contains("<" + JOB_TAG)) {
            throw new LadleException("The clipboard holds no steps, job entries or notes.");
        }
        return new Clipping(Element.parse(text.strip()));
    }

    public String xml() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + root.source() + "\n";
    }

    List<Element> steps() {
        return root.all(STEPS);
    }

    List<Element> entries() {
        return root.all("entry");
    }

    List<Element> notes() {
        return root.all(Note.PATH);
    }

    /** The least x of its steps, entries and notes. */
    public int left() {
        return least("xloc");
    }

    public int top() {
        return least("yloc");
    }

    private int least(String tag) {
        return IntStream.concat(
                        steps().stream().mapToInt(step -> step.number("GUI/" + tag, 0)),
                        Stream.concat(entries().stream(), notes().stream()).mapToInt(placed -> placed.number(tag, 0)))
                .min()
                .orElse(0);
    }

    private static List<Element> naming(Transformation flow, String path, Set<String> names, String... tags) {
        return flow.root().all(path).stream()
                .filter(element -> Stream.of(tags).allMatch(tag -> names.contains(flow.spelling(element.text(tag)))))
                .toList();
    }
}

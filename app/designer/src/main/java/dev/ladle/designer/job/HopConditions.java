package dev.ladle.designer.job;

import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.action.Action;
import dev.ladle.designer.action.Entry;
import dev.ladle.designer.editor.Editor;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.document.JobHop.Follows;
import dev.ladle.engine.edit.SetHopCondition;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.picture.JobDiagram;
import java.util.Optional;

/** Changes after which outcome a job's hop is followed. */
public record HopConditions(Editor editor, Item.OfEdge edge) {
    /** About half the width of the word on a hop. */
    private static final double TAG_REACH = 26;

    /** As in Spoon, a click on the hop's mark takes the next condition. False if the pointer is not on one. */
    public boolean cycleUnderPointer() {
        Graph graph = editor.board().graph().getValue();
        boolean onTag = graph.edges().stream()
                .filter(drawn ->
                        drawn.item().equals(edge) && !drawn.style().tag().isEmpty())
                .map(drawn -> graph.line(drawn).at(0.5))
                .anyMatch(tag -> editor.board()
                        .pointer()
                        .get()
                        .filter(at -> at.distanceTo(tag) <= TAG_REACH)
                        .isPresent());
        Optional<JobHop> clicked = hop().filter(hop -> onTag && hop.enabled());
        clicked.ifPresent(hop -> set(
                hop,
                switch (hop.follows()) {
                    case ALWAYS -> Follows.SUCCESS;
                    case SUCCESS -> Follows.FAILURE;
                    case FAILURE -> Follows.ALWAYS;
                }));
        return clicked.isPresent();
    }

    public Entry menu() {
        JobHop hop = hop().orElseThrow();
        return Entry.group(
                "Evaluation",
                choice("Unconditional", hop, Follows.ALWAYS),
                choice("Follow on Success", hop, Follows.SUCCESS),
                choice("Follow on Failure", hop, Follows.FAILURE));
    }

    private Action choice(String title, JobHop hop, Follows follows) {
        return Action.of(title, () -> set(hop, follows))
                .when(follows == Follows.ALWAYS || EntryType.evaluates(hop.from()))
                .checked(hop.follows() == follows);
    }

    private void set(JobHop hop, Follows follows) {
        editor.apply(new SetHopCondition(hop.from().id(), hop.to().id(), follows));
    }

    private Optional<JobHop> hop() {
        return editor.job().flatMap(job -> job.hop(JobDiagram.entryId(edge.from()), JobDiagram.entryId(edge.to())));
    }
}

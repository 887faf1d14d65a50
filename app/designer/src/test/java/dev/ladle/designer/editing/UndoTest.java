package dev.ladle.designer.editing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.gesture.Alignment;
import dev.ladle.canvas.gesture.Board;
import dev.ladle.canvas.model.Item;
import dev.ladle.designer.diagram.NodeType;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.workspace.Background;
import dev.ladle.engine.document.Distribution;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.document.Note;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.AddJobHop;
import dev.ladle.engine.edit.AddNote;
import dev.ladle.engine.edit.ChangeEntry;
import dev.ladle.engine.edit.Clipping;
import dev.ladle.engine.edit.DescribeEntry;
import dev.ladle.engine.edit.DescribeStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.EnableJobHop;
import dev.ladle.engine.edit.HopRole;
import dev.ladle.engine.edit.LaunchInParallel;
import dev.ladle.engine.edit.Paste;
import dev.ladle.engine.edit.RenameStep;
import dev.ladle.engine.edit.RestackNote;
import dev.ladle.engine.edit.SetAttempts;
import dev.ladle.engine.edit.SetCopies;
import dev.ladle.engine.edit.SetDistribution;
import dev.ladle.engine.edit.SetHopCondition;
import dev.ladle.engine.edit.ShowStep;
import dev.ladle.engine.edit.SplitHop;
import dev.ladle.engine.edit.SplitJobHop;
import dev.ladle.engine.edit.StyleNote;
import dev.ladle.engine.entry.Attempts;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.Repairs;
import dev.ladle.engine.xml.Element;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UndoTest {
    private static final int SEQUENCES = 40;
    private static final int EDITS = 30;

    /** Odd in the ways that a careless save would mend: line ends, a comment, escapes and an unknown step. */
    private static final String ORIGINAL = """
            <?xml version='1.0' encoding="UTF-8"?>
            <!-- kept -->
            <transformation><info><name>Caf&#xe9;</name></info>
            \t<notepads><notepad><note>a&#xd;&#xa;b</note><xloc>10</xloc><yloc>300</yloc></notepad></notepads>
            <order><hop><from>a</from><to>B</to><enabled>Y</enabled></hop><hop><from>b</from><to>c</to></hop></order>
              <step><name>a</name><type>Strange</type><sql><![CDATA[1 < 2]]></sql></step>
              <step><name>b</name><type>FilterRows</type><send_true_to>c</send_true_to></step>
              <step><name>c</name><type>Dummy</type><GUI><xloc>300</xloc><yloc> 80</yloc></GUI></step>
            </transformation>""".replace("\n", "\r\n");

    /** As Spoon 9 copies a filter whose false target was not selected. */
    private static final String FROM_SPOON = """
            <?xml version="1.0" encoding="UTF-8"?>
            <transformation-steps>
            <steps>
              <step><name>b</name><type>FilterRows</type><send_true_to>b 2</send_true_to><send_false_to>c</send_false_to>
                <GUI><xloc>100</xloc><yloc>50</yloc><draw>Y</draw></GUI></step>
              <step><name>b 2</name><type>Dummy</type><GUI><xloc>200</xloc><yloc>60</yloc><draw>Y</draw></GUI></step>
            </steps>
            <order><hop><from>b</from><to>b 2</to><enabled>Y</enabled></hop></order>
            <notepads></notepads>
            <step_error_handling>
              <error><source_step>b</source_step><target_step>c</target_step><is_enabled>Y</is_enabled></error>
            </step_error_handling>
            </transformation-steps>
            """;

    @TempDir
    Path folder;

    @Test
    void anySequenceOfEditsUndoneSavesTheOriginalBytes() throws Exception {
        assertUndone(Files.writeString(folder.resolve("original.ktr"), ORIGINAL));
    }

    @Test
    void anySequenceOfEditsOfAJobUndoneSavesTheOriginalBytes() throws Exception {
        assertUndone(Files.writeString(folder.resolve("original.kjb"), JobEditsTest.ORIGINAL));
    }

    private void assertUndone(Path file) throws Exception {
        Path saved = folder.resolve("saved-" + file.getFileName());
        try (Background background = new Background(_ -> {})) {
            for (int seed = 0; seed < SEQUENCES; seed++) {
                Random random = new Random(seed);
                Editor editor = new Editor(KettleFiles.read(file), background, (_, _) -> {});
                for (int i = 0; i < EDITS; i++) {
                    anyAction(editor, random).run();
                    assertThat(KettleFiles.parse(editor.document().xml().source()))
                            .isEqualTo(editor.document());
                }
                editor.apply(new AddNote("last", 0, 0));
                assertThat(editor.changed().getValue()).as("seed " + seed).isTrue();
                while (editor.canUndo().getValue()) {
                    editor.undo();
                }
                KettleFiles.save(editor.document(), saved);
                assertThat(saved).as("seed " + seed).hasSameBinaryContentAs(file);
            }
        }
    }

    @Test
    void whatSpoonCopiedIsPastedUnderFreeNamesAndNamesNothingOutside() {
        Transformation pasted = new Paste(Clipping.parse(FROM_SPOON), 400, 400).applyTo(Transformation.parse(ORIGINAL));
        Element filter = pasted.requireStep("b 3").element();
        assertThat(pasted.nextSteps("b 3")).containsExactly("b 2");
        assertThat(List.of(filter.text("send_true_to"), filter.text("send_false_to")))
                .containsExactly("b 2", "");
        assertThat(pasted.errorHandling("b 3").orElseThrow().enabled()).isFalse();
        assertThat(pasted.requireStep("b 2").y()).isEqualTo(410);
    }

    private static Runnable anyAction(Editor editor, Random random) {
        CanvasEdits edits = new CanvasEdits(editor);
        Board board = editor.board();
        board.select(board.graph()
                .getValue()
                .items()
                .filter(_ -> random.nextInt(3) == 0)
                .toList());
        List<Runnable> actions = new ArrayList<>(List.of(
                editor::undo,
                editor::redo,
                edits::deleteSelection,
                new Clippings(editor)::duplicate,
                () -> edits.insert(pick(NodeType.offeredIn(editor.document()), random)),
                () -> edits.move(pick(List.of(Alignment.values()), random).moves(board))));
        List<Edit> choices = new ArrayList<>(
                List.of(new AddNote("<&>\n", 5, 5), new Wiring(editor.document()).detaching(editor.selectedNodes())));
        choices.addAll(
                switch (editor.document()) {
                    case Transformation flow -> stepEdits(flow, random);
                    case Job job -> entryEdits(job, random);
                });
        choices.forEach(edit -> actions.add(() -> editor.apply(edit)));
        return pick(actions, random);
    }

    private static List<Edit> entryEdits(Job job, Random random) {
        List<Edit> choices = new ArrayList<>(List.of(new Paste(Clipping.parse(JobEditsTest.FROM_SPOON), 0, 0)));
        if (!job.entries().isEmpty()) {
            JobEntry entry = pick(job.entries(), random);
            choices.addAll(List.of(
                    new AddJobHop(entry.id(), pick(job.entries(), random).id()),
                    new DescribeEntry(entry.name(), "a\nb"),
                    new LaunchInParallel(entry.id(), random.nextBoolean()),
                    new SetAttempts(entry.name(), new Attempts(new Attempts.Limits("2", "", "${LIMIT}")))));
            EntryType.find(entry.type())
                    .ifPresent(type -> choices.add(
                            new ChangeEntry(entry.name(), "é " + random.nextInt(9), type.read(entry), Repairs.NONE)));
            job.hops().stream()
                    .limit(2)
                    .forEach(hop -> choices.addAll(List.of(
                            new SplitJobHop(hop.from().id(), hop.to().id(), entry.id()),
                            new EnableJobHop(hop.from().id(), hop.to().id(), random.nextBoolean()),
                            new SetHopCondition(
                                    hop.from().id(), hop.to().id(), pick(List.of(JobHop.Follows.values()), random)))));
        }
        return choices;
    }

    private static List<Edit> stepEdits(Transformation flow, Random random) {
        List<Edit> choices = new ArrayList<>(List.of(new Paste(Clipping.parse(FROM_SPOON), 0, 0)));
        if (!flow.steps().isEmpty()) {
            String step = pick(flow.steps(), random).name();
            String other = pick(flow.steps(), random).name();
            choices.addAll(List.of(
                    new AddHop(step, other, pick(HopRole.offered(flow, step, other), random)),
                    new RenameStep(step, "é " + random.nextInt(9)),
                    new DescribeStep(step, "a\nb"),
                    new SetCopies(step, "3"),
                    new SetDistribution(step, pick(List.of(Distribution.values()), random)),
                    new ShowStep(step, random.nextBoolean())));
            flow.hopsTo(other)
                    .forEach(hop -> choices.addAll(List.of(
                            new SplitHop(hop.from(), hop.to(), step),
                            new Wiring(flow)
                                    .enablingFrom(new Item.OfEdge(hop.from(), hop.to()), random.nextBoolean()))));
        }
        if (!flow.notes().isEmpty()) {
            choices.addAll(List.of(
                    new RestackNote(0, true), new StyleNote(0, new Note.Style("Serif", 14, true, true, 1, 2, 3))));
        }
        return choices;
    }

    private static <T> T pick(List<T> list, Random random) {
        return list.get(random.nextInt(list.size()));
    }
}

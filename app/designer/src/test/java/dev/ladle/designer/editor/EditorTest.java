package dev.ladle.designer.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.model.Graph;
import dev.ladle.canvas.model.Item;
import dev.ladle.canvas.model.Node;
import dev.ladle.canvas.model.Tone;
import dev.ladle.designer.diagram.NodeType;
import dev.ladle.designer.run.Progress;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.designer.run.Runner.State;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.AddHop;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.SetCopies;
import dev.ladle.engine.run.RunResult.Status;
import dev.ladle.engine.settings.StepTypes;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorTest {
    private Desk desk;
    private Editor editor;
    private CanvasEdits edits;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        desk = new Desk(folder, Optional.empty());
        desk.workspace.newTransformation();
        editor = desk.editor();
        edits = new CanvasEdits(editor);
    }

    @Test
    void undoingEverythingLeavesNothingToSaveAndRedoBringsItBack() {
        append("RowGenerator");
        editor.apply(new SetCopies(append("Dummy"), "3"));
        assertThat(graph().edges()).hasSize(1);
        assertThat(graph().nodes().getLast().badges())
                .extracting(Node.Badge::text)
                .containsExactly("×3");
        String built = editor.document().toString();
        editor.board().selectAll();
        edits.deleteSelection();
        assertThat(graph().nodes()).isEmpty();

        while (editor.canUndo().getValue()) {
            editor.undo();
        }
        assertThat(editor.changed().getValue()).isFalse();
        List.of(1, 2, 3).forEach(_ -> editor.redo());
        assertThat(editor.document()).hasToString(built);
    }

    @Test
    void anInputFollowsOnlyASelectedStep() {
        append("Dummy");
        editor.board().select(List.of());
        append("TableInput");
        assertThat(graph().edges()).isEmpty();
        append("CsvInput");
        assertThat(graph().edges()).hasSize(1);
    }

    @Test
    void aLoopIsRefused() {
        String first = append("Dummy");
        editor.apply(new AddHop(append("Dummy"), first));
        assertThat(desk.complaints).singleElement().asString().contains("loop");
        assertThat(graph().edges()).hasSize(1);
    }

    @Test
    void eachRoleOfAHopLooksDifferent() {
        String filter = append("FilterRows");
        String lookup = append("StreamLookup");
        assertThat(edits.roleChoices(filter, lookup))
                .extracting(choice -> {
                    editor.apply(choice.edit());
                    return graph().edges().getFirst().style().tag();
                })
                .containsExactly("true", "false", "info", "", "error");
    }

    @Test
    void onlyASecondPlainHopIsAQuestion() {
        String source = append("Dummy");
        String first = append("Dummy");
        assertThat(edits.hopChoices(source, first)).hasSize(1);
        editor.apply(edits.hopChoices(source, append("Dummy")).get(1).edit());
        assertThat(graph().edges()).extracting(edge -> edge.style().tag()).containsExactly("copy", "", "copy");
    }

    @Test
    void aRunCountsTheHopsAndKeepsTheFirstRows() throws Exception {
        String source = generate(2500);
        String last = append("Sequence");
        editor.runner().run(editor.transformation().orElseThrow(), RunRequest.DEFAULT);

        assertThat(ended()).isEqualTo(Status.SUCCEEDED);
        assertThat(graph().edges().getFirst().label()).containsExactly("2,500 rows");
        assertThat(progress().rows().get(last).size()).isEqualTo(1000);
        assertThat(progress().rows().get(last).text(999, 0)).isEqualToIgnoringWhitespace("1000");
        assertThat(progress().log()).anyMatch(line -> line.text().contains(source));
    }

    @Test
    void aFailureIsShownOnItsStepUntilTheNextEdit() throws Exception {
        generate(5);
        String abort = append("Abort");
        editor.runner().run(editor.transformation().orElseThrow(), RunRequest.DEFAULT);

        assertThat(ended()).isEqualTo(Status.FAILED);
        assertThat(graph().node(abort).orElseThrow().badges())
                .extracting(Node.Badge::tone)
                .contains(Tone.DANGER);
        editor.apply(new SetCopies(abort, "2"));
        assertThat(graph().node(abort).orElseThrow().badges())
                .extracting(Node.Badge::tone)
                .doesNotContain(Tone.DANGER);
    }

    @Test
    void anEndlessFlowCanBePreviewedPausedAndStopped() throws Exception {
        generate(1_000_000_000_000L);
        editor.preview(append("Sequence"));
        assertThat(ended()).isEqualTo(Status.SUCCEEDED);

        editor.runner().run(editor.transformation().orElseThrow(), RunRequest.DEFAULT);
        editor.runner().pauseOrResume();
        desk.until(() -> !progress().metrics().isEmpty());
        assertThat(editor.runner().state().getValue()).isEqualTo(State.PAUSED);
        editor.runner().stop();
        assertThat(ended()).isEqualTo(Status.STOPPED);
    }

    @Test
    void anUnknownStepGetsABadgeAndANotice() throws Exception {
        String step = append("Dummy");
        rewrite("<type>Dummy</type>", "<type>Odd</type>");
        desk.until(() -> !editor.inspection().getValue().notices().isEmpty());
        assertThat(graph().node(step).orElseThrow().tooltip()).startsWith("The Odd plugin is missing.");
    }

    private String append(String type) {
        edits.append(new NodeType.OfStep(StepTypes.installed().find(type).orElseThrow()));
        return ((Item.OfNode) editor.board().selection().getValue().iterator().next()).id();
    }

    private String generate(long rows) {
        String step = append("RowGenerator");
        rewrite("<limit>\\d*</limit>", "<limit>" + rows + "</limit>");
        return step;
    }

    private void rewrite(String pattern, String replacement) {
        editor.apply(new Edit() {
            @Override
            public String label() {
                return "Rewrite";
            }

            @Override
            public Transformation applyTo(Transformation before) {
                return Transformation.parse(before.toString().replaceAll(pattern, replacement));
            }
        });
    }

    private Status ended() throws InterruptedException {
        desk.until(editor.runner()::isIdle);
        return progress().result().orElseThrow().status();
    }

    private Progress progress() {
        return editor.runner().progress().getValue();
    }

    private Graph graph() {
        return editor.board().graph().getValue();
    }
}

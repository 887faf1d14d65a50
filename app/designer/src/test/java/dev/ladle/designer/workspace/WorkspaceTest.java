package dev.ladle.designer.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.model.Intent;
import dev.ladle.designer.editor.CanvasEdits;
import dev.ladle.designer.workspace.Prompts.Answer;
import dev.ladle.engine.edit.AddNote;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
    private static final String JOB =
            "<job><name>j</name><entries><entry><name>a</name><xloc>16</xloc><yloc>16</yloc></entry></entries></job>";

    @TempDir
    Path folder;

    private Desk desk;
    private Workspace workspace;

    @BeforeEach
    void setUp() {
        desk = new Desk(folder, Optional.empty());
        workspace = desk.workspace;
    }

    @AfterEach
    void finishWriting() {
        workspace.background().close();
    }

    @Test
    void aNewTransformationTakesItsFilesNameAndIsRemembered() throws Exception {
        workspace.newTransformation();
        desk.editor().apply(new AddNote("note", 0, 0));
        assertThat(workspace.windowTitle().getValue()).isEqualTo("Transformation 1* - Ladle");

        desk.picked = Optional.of(folder.resolve("orders"));
        workspace.save(desk.editor());
        desk.until(() -> !desk.editor().changed().getValue());
        workspace.memory().change(preferences -> preferences.withDark(true));
        workspace.background().close();

        assertThat(workspace.windowTitle().getValue()).isEqualTo("orders.ktr - Ladle");
        assertThat(folder.resolve("orders.ktr")).content().contains("<name>orders</name>");
        assertThat(Preferences.read(folder.resolve("home/designer.properties")))
                .isEqualTo(new Preferences(true, List.of(folder.resolve("orders.ktr")), Options.INITIAL));
    }

    @Test
    void aJobIsMovedAndSavedOnClosingOnlyIfTheUserSaysSo() throws Exception {
        Path file = open("nightly.kjb");
        desk.editor().board().selectAll();
        new CanvasEdits(desk.editor())
                .move(new Intent.Move(desk.editor().board().selection().getValue(), 16, 0));

        workspace.close(desk.editor());
        assertThat(workspace.editors()).hasSize(1);

        desk.answer = Answer.SAVE;
        workspace.close(desk.editor());
        desk.until(workspace.editors()::isEmpty);
        assertThat(file).hasContent(JOB.replace("<xloc>16", "<xloc>32"));
    }

    @Test
    void aSaveThatFailsKeepsTheTabOpen() throws Exception {
        workspace.newTransformation();
        desk.editor().apply(new AddNote("note", 0, 0));
        Files.writeString(folder.resolve("taken.ktr"), "someone's");
        desk.picked = Optional.of(folder.resolve("taken"));
        desk.answer = Answer.SAVE;

        workspace.close(desk.editor());
        desk.until(() -> !desk.complaints.isEmpty());

        assertThat(desk.editor().changed().getValue()).isTrue();
        assertThat(folder.resolve("taken.ktr")).hasContent("someone's");
    }

    @Test
    void anExampleIsSavedElsewhere() throws Exception {
        Files.createDirectory(folder.resolve("examples"));
        Path example = open("examples/first.kjb");
        desk.editor().apply(new AddNote("mine", 0, 0));
        desk.picked = Optional.of(folder.resolve("mine.kjb"));

        workspace.save(desk.editor());
        desk.until(() -> !desk.editor().changed().getValue());
        desk.editor().undo();

        assertThat(example).hasContent(JOB);
        assertThat(desk.editor().document().file()).isEqualTo(desk.picked);
    }

    @Test
    void aBrokenFileIsAComplaintAndAnOpenOneIsNotOpenedTwice() throws Exception {
        Path job = open("a.kjb");
        workspace.current().set(Optional.empty());
        workspace.open(List.of(Files.writeString(folder.resolve("broken.ktr"), "<transformation>"), job));
        desk.until(() -> workspace.current().get().isPresent());

        assertThat(desk.complaints).singleElement().asString().contains("broken.ktr");
        assertThat(workspace.editors()).hasSize(1);
    }

    private Path open(String name) throws Exception {
        Path file = Files.writeString(folder.resolve(name), JOB);
        workspace.open(List.of(file));
        desk.until(() -> !workspace.editors().isEmpty());
        return file;
    }
}

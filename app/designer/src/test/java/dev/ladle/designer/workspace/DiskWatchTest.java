package dev.ladle.designer.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.form.DialogFixture;
import dev.ladle.designer.window.Alerts;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.edit.SetInfoTag;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskWatchTest extends DialogFixture {
    @TempDir
    Path folder;

    private Path file;
    private Desk desk;

    @Test
    void aFileWithoutEditsFollowsTheDiskAndThatCanBeUndone() throws Exception {
        open(Optional.empty());
        changeOnDisk("theirs");
        new DiskWatch(desk.workspace, desk).look();
        desk.until(() -> desk.editor().document().name().equals("theirs"));
        assertThat(desk.questions).isEmpty();
        assertThat(desk.editor().changed().getValue()).isFalse();
        desk.editor().undo();
        assertThat(desk.editor().document().name()).isEqualTo("first");
    }

    @Test
    void editsAreKeptOrReloadedAsTheUserSays() throws Exception {
        open(Optional.of(Platform::runLater));
        interact(() -> desk.editor().apply(new SetInfoTag("name", "mine")));
        DiskWatch watch = new DiskWatch(desk.workspace, new Alerts(owner));
        for (String answer : List.of(DiskWatch.KEEP, DiskWatch.RELOAD)) {
            changeOnDisk(answer);
            interact(watch::look);
            await(() -> lookup(answer).tryQuery().isPresent());
            assertThat(desk.editor().document().name()).isEqualTo("mine");
            clickOn(answer);
        }
        await(() -> desk.editor().document().name().equals(DiskWatch.RELOAD));
    }

    @Test
    void savingOverAChangedFileAsksFirst() throws Exception {
        open(Optional.empty());
        desk.editor().apply(new SetInfoTag("name", "mine"));
        Files.writeString(file, "not even XML");
        desk.workspace.save(desk.editor());
        desk.until(() -> !desk.questions.isEmpty());
        assertThat(file).hasContent("not even XML");
        desk.choice = "Overwrite";
        desk.workspace.save(desk.editor());
        desk.until(() -> !desk.editor().changed().getValue());
        assertThat(KettleFiles.read(file).name()).isEqualTo("mine");
    }

    @Test
    void aDeletedFileIsReported() throws Exception {
        open(Optional.empty());
        Files.delete(file);
        new DiskWatch(desk.workspace, desk).look();
        desk.until(() -> !desk.complaints.isEmpty());
        assertThat(desk.complaints.getFirst()).contains("moved or deleted");
    }

    private void open(Optional<Executor> ui) throws IOException {
        file = folder.resolve("a.ktr");
        changeOnDisk("first");
        desk = new Desk(folder, ui);
        interact(() -> desk.workspace.show(KettleFiles.read(file)));
    }

    private void changeOnDisk(String name) throws IOException {
        Files.writeString(file, "<transformation><info><name>" + name + "</name></info></transformation>");
    }
}

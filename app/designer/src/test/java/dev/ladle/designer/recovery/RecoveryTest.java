package dev.ladle.designer.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.form.DialogFixture;
import dev.ladle.designer.form.Pictures;
import dev.ladle.designer.window.Alerts;
import dev.ladle.designer.workspace.Desk;
import dev.ladle.designer.workspace.Prompts;
import dev.ladle.engine.document.KettleFiles;
import dev.ladle.engine.edit.AddNote;
import dev.ladle.engine.edit.SetInfoTag;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecoveryTest extends DialogFixture {
    private static final String ORIGINAL = "<transformation><info><name>before</name></info></transformation>";

    @TempDir
    Path folder;

    /** A designer that edits a file and a new document, says so, and waits to be killed. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] arguments) throws Exception {
            Path folder = Path.of(arguments[0]);
            Desk desk = started(folder);
            desk.workspace.show(KettleFiles.read(folder.resolve("a.ktr")));
            desk.editor().apply(new SetInfoTag("name", "after"));
            desk.workspace.newTransformation();
            desk.editor().apply(new AddNote("thought", 0, 0));
            settle(desk);
            System.out.println("edited");
            System.exit(System.in.read());
        }
    }

    @Test
    void theEditsOfAKilledDesignerAreOfferedBackButNotThoseOfARunningOne() throws Exception {
        Path file = Files.writeString(folder.resolve("a.ktr"), ORIGINAL);
        Process victim = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(victim.inputReader(UTF_8).readLine()).isEqualTo("edited");
            assertThat(started(folder).questions).isEmpty();
        } finally {
            victim.destroyForcibly().waitFor();
        }
        assertThat(copies()).hasSize(2);
        for (Path copy : copies()) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copy)))
                    .isEqualTo("rw-------");
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(copy.resolveSibling(""))))
                    .isEqualTo("rwx------");
        }
        assertThat(started(folder).questions).as("put off until the next start").hasSize(1);

        Desk desk = new Desk(folder, Optional.of(Platform::runLater));
        interact(() -> Recovery.start(desk.workspace, new Alerts(owner), folder.resolve("recovery")));
        await(() -> lookup(Recovery.RESTORE).tryQuery().isPresent());
        interact(() -> Pictures.take(frontScene(), "tool restore"));
        clickOn(Recovery.RESTORE);
        await(() -> desk.workspace.editors().size() == 2);
        assertThat(desk.workspace.editors())
                .extracting(editor -> editor.markedTitle().getValue() + " "
                        + editor.document().name() + " "
                        + editor.document().notes().size())
                .containsExactlyInAnyOrder("a.ktr* after 0", "Transformation 1* Transformation 1 1");
        assertThat(file).hasContent(ORIGINAL);
        assertThat(copies()).hasSize(2);

        desk.answer = Prompts.Answer.DISCARD;
        interact(() -> desk.workspace.closeAll(() -> {}));
        desk.workspace.background().close();
        assertThat(folder.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void savingOrUndoingDropsTheCopy() throws Exception {
        Desk desk = started(folder);
        desk.workspace.show(KettleFiles.read(Files.writeString(folder.resolve("a.ktr"), ORIGINAL)));
        desk.editor().apply(new SetInfoTag("name", "after"));
        settle(desk);
        assertThat(copies()).hasSize(1);
        desk.editor().undo();
        settle(desk);
        assertThat(copies()).isEmpty();
        desk.editor().redo();
        desk.workspace.save(desk.editor());
        desk.until(() -> !desk.editor().changed().getValue());
        settle(desk);
        assertThat(copies()).isEmpty();
    }

    @Test
    void aDamagedCopyIsKeptAndReportedOnce() throws Exception {
        Path stash = Files.createDirectories(folder.resolve("recovery/1"));
        Files.writeString(stash.resolve("unsaved"), "rubbish");
        assertThat(started(folder).complaints).hasSize(1);
        assertThat(started(folder).complaints).isEmpty();
        assertThat(stash.resolve("damaged")).hasContent("rubbish");
    }

    private List<Path> copies() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.endsWith("unsaved")).toList();
        }
    }

    private static Desk started(Path folder) throws InterruptedException {
        Desk desk = new Desk(folder, Optional.empty());
        Recovery.start(desk.workspace, desk, folder.resolve("recovery"));
        settle(desk);
        settle(desk);
        return desk;
    }

    /** Waits for the writes that have been asked for. */
    private static void settle(Desk desk) throws InterruptedException {
        List<Object> done = new ArrayList<>();
        desk.workspace.background().write(() -> "", done::add, done::add);
        desk.until(() -> !done.isEmpty());
    }
}

package dev.ladle.designer.editing;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.canvas.model.Node;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.Pictures;
import dev.ladle.designer.run.EntryProgress;
import dev.ladle.designer.run.Runner;
import dev.ladle.engine.document.EntryId;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.JobHop;
import dev.ladle.engine.entry.Attempts;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.settings.Binding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class JobCanvasTest extends CanvasUser {
    @Test
    void aJobIsBuiltRunResumedSavedAndReopened() throws Exception {
        Path load = transformation("load.ktr", "<limit>25</limit>");
        Path delivery = folder.resolve("delivery.csv");
        push(KeyCode.SHORTCUT, KeyCode.ALT, KeyCode.N);
        await(() -> desk.editor().job().isPresent()
                && desk.editor().board().viewport().getValue().width() > 0);
        TextField search = shown("#step-search");
        await(() -> search.getPromptText().equals("Search job entries"));
        click("#step-search");
        write("start", 0).type(KeyCode.ENTER);
        await(() -> job().hasStart());
        add("transformation");
        edit("Transformation", "Load", "#file", load.toString());
        add("file exists");
        edit(job().entries().getLast().name(), "Delivered?", "#name", delivery.toString());
        add("success");
        click(entry("Delivered?"));
        add("abort");
        assertThat(JobEditsTest.hops(job())).hasSize(4).startsWith("Start ALWAYS Load0", "Load SUCCESS Delivered?0");
        click(entry("Delivered?").midpoint(entry(job().entries().getLast().name())));
        await(() -> job().hops().getLast().follows() == JobHop.Follows.FAILURE);

        click(at(900, 20));
        type(KeyCode.F9);
        awaitEnd(RunResult.Status.FAILED);
        assertThat(marks()).containsExactly("✓", "✓", "✗", "", "✗");
        pictures(".zoom", "job");

        Editor parent = desk.editor();
        choose(entry("Load"), "Drill Down");
        awaitEnd(RunResult.Status.SUCCEEDED);
        assertThat(desk.editor().board().graph().getValue().edges().getFirst().label())
                .containsExactly("25 rows");
        onUi(() -> desk.workspace.close(desk.editor()));
        onUi(() -> desk.workspace.current().set(Optional.of(parent)));

        Files.createFile(delivery);
        chooseInMenuBar("Resume from the Failed Entry");
        awaitEnd(RunResult.Status.SUCCEEDED);
        assertThat(marks()).containsExactly("", "", "✓", "✓", "");

        Job built = job();
        Path file = folder.resolve("daily.kjb");
        desk.picked = Optional.of(file);
        push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> desk.editor().file().isPresent());
        push(KeyCode.SHORTCUT, KeyCode.W);
        await(() -> !desk.workspace.editors().contains(parent));
        open(file);
        assertThat(job().entries())
                .extracting(entry -> entry.element().source())
                .isEqualTo(built.entries().stream()
                        .map(entry -> entry.element().source())
                        .toList());
        assertThat(JobEditsTest.hops(job())).isEqualTo(JobEditsTest.hops(built));
        assertThat(desk.complaints).isEmpty();
    }

    @Test
    void aRunningChildIsWatchedTwoLevelsDownAndStoppedWithItsJob() throws Exception {
        Path endless =
                transformation("endless.ktr", "<never_ending>Y</never_ending><interval_in_ms>10</interval_in_ms>");
        open(calling("outer.kjb", "JOB", calling("inner.kjb", "TRANS", endless)));
        Editor outer = desk.editor();
        chooseInMenuBar("Run");
        TreeTableView<EntryProgress> tree = shown("#job-metrics");
        await(() -> tree.getExpandedItemCount() == 4
                && tree.getTreeItem(3).getValue().child().get().isPresent());
        assertThat(marks()).containsExactly("✓", "running");
        pictures(".zoom", "job-running");

        jumpTo(point("endless").query());
        doubleClickOn(MouseButton.PRIMARY);
        await(() -> desk.editor()
                .runner()
                .progress()
                .getValue()
                .traffic("Rows", "End")
                .filter(hop -> hop.rows() > 0)
                .isPresent());
        onUi(() -> desk.workspace.close(desk.editor()));
        assertThat(outer.runner().state().getValue()).isEqualTo(Runner.State.RUNNING);

        select("0:Call");
        chooseInMenuBar("Open Referenced Object");
        await(() -> job().name().equals("inner.kjb") && marks().contains("running"));
        chooseInMenuBar("Stop");
        await(outer.runner()::isIdle);
        assertThat(outer.runner().history().getFirst().status()).isEqualTo(RunResult.Status.STOPPED);
    }

    @Test
    void theDialogsSetRetriesAndTheJobsOwnSettings() throws Exception {
        open(calling("broken.kjb", "TRANS", folder.resolve("absent.ktr")));
        await(() -> marks().equals(List.of("", "!")));
        choose(entry("Call"), "Edit…");
        Parent retries = shown("#retries");
        onUi(() -> ((TabPane) retries.getScene().lookup(".tab-pane"))
                .getSelectionModel()
                .selectLast());
        enter("#retries", "3");
        onUi(() -> Pictures.take(retries.getScene(), "job-retries"));
        pressButton("#ok");
        assertThat(Binding.read(Attempts.class, job().entries().getLast().element())
                        .limits()
                        .retries())
                .isEqualTo("3");

        chooseInMenuBar("Settings…");
        enter("#name", "renamed");
        Parent logTables = shown("#log-tables");
        onUi(() -> Pictures.take(logTables.getScene(), "job-settings"));
        pressButton("#ok");
        assertThat(job().name()).isEqualTo("renamed");
    }

    @Test
    void theMenusOfEntriesAndHopsChangeTheJob() throws Exception {
        open(calling("menus.kjb", "TRANS", transformation("called.ktr", "<limit>1</limit>")));
        choose(entry("Call"), "Description…");
        enter("#text", "Loads the day");
        pressButton("#ok");
        choose(entry("Start"), "Run Next Entries in Parallel");
        assertThat(job().entries().getFirst().launchesInParallel()).isTrue();
        assertThat(job().entries().getLast().element().text("description")).isEqualTo("Loads the day");

        click(entry("Call"));
        add("success");
        Point2D hop = entry("Call").midpoint(entry(job().entries().getLast().name()));
        Map.of(
                        "Unconditional",
                        JobHop.Follows.ALWAYS,
                        "Follow on Failure",
                        JobHop.Follows.FAILURE,
                        "Follow on Success",
                        JobHop.Follows.SUCCESS)
                .forEach((title, follows) -> {
                    choose(hop, title);
                    assertThat(job().hops().getLast().follows()).isEqualTo(follows);
                });
        choose(hop, "Disable");
        assertThat(job().hops().getLast().enabled()).isFalse();
        choose(entry("Call"), "Detach");
        assertThat(job().hops()).isEmpty();
        choose(entry("Call"), "Duplicate");
        choose(entry("Call"), "Delete");
        choose(at(608, 400), "New Job Entry…");
        find("abort");
        assertThat(job().entries())
                .extracting(entry -> entry.element().text("type"))
                .containsExactly("SPECIAL", "SUCCESS", "TRANS", "ABORT");
    }

    private void add(String typed) {
        int before = job().entries().size();
        onUi(canvas()::requestFocus);
        write(typed.substring(0, 1), 0);
        enter("#finder-query", typed);
        type(KeyCode.ENTER);
        await(() -> job().entries().size() > before);
    }

    private void edit(String entry, String name, String setting, String value) {
        jumpTo(entry(entry));
        doubleClickOn(MouseButton.PRIMARY);
        enter("#step-name", name);
        enter(setting, value);
        pressButton("#ok");
        await(() -> desk.editor().selectedNodes().equals(List.of("0:" + name)));
        click(entry(name));
    }

    private void awaitEnd(RunResult.Status status) {
        await(() -> desk.editor().runner().isIdle()
                && desk.editor()
                        .runner()
                        .progress()
                        .getValue()
                        .result()
                        .filter(result -> result.status() == status)
                        .isPresent());
    }

    /** The first badge of each entry. */
    private List<String> marks() {
        return desk.editor().board().graph().getValue().nodes().stream()
                .map(node ->
                        node.badges().stream().map(Node.Badge::text).findFirst().orElse(""))
                .toList();
    }

    private Job job() {
        return desk.editor().job().orElseThrow();
    }

    private Point2D entry(String name) {
        JobEntry entry = job().requireEntry(new EntryId(name));
        return at(entry.x() + 16, entry.y() + 16);
    }

    private Path transformation(String name, String generating) throws IOException {
        return Files.writeString(folder.resolve(name), """
                <transformation><info><name>%s</name></info><order><hop><from>Rows</from><to>End</to></hop></order>
                <step><name>Rows</name><type>RowGenerator</type>%s<GUI><xloc>96</xloc><yloc>96</yloc></GUI></step>
                <step><name>End</name><type>Dummy</type><GUI><xloc>288</xloc><yloc>96</yloc></GUI></step>
                </transformation>""".formatted(name.replace(".ktr", ""), generating));
    }

    private Path calling(String name, String type, Path called) throws IOException {
        return Files.writeString(folder.resolve(name), """
                <job><name>%s</name><entries>
                <entry><name>Start</name><type>SPECIAL</type><start>Y</start><xloc>96</xloc><yloc>96</yloc></entry>
                <entry><name>Call</name><type>%s</type><filename>%s</filename><xloc>288</xloc><yloc>96</yloc></entry>
                </entries><hops><hop><from>Start</from><to>Call</to><unconditional>Y</unconditional></hop></hops></job>""".formatted(name, type, called));
    }
}

package dev.ladle.designer.window;

import static dev.ladle.designer.window.Waiting.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.compare.ComparisonWindow;
import dev.ladle.designer.form.Clipping;
import dev.ladle.designer.form.EntryDialog;
import dev.ladle.designer.form.Pictures;
import dev.ladle.designer.form.SqlDialog;
import dev.ladle.designer.form.StepDialog;
import dev.ladle.designer.form.model.FullestUses;
import dev.ladle.designer.form.model.FullestUses.Use;
import dev.ladle.designer.form.model.Link;
import dev.ladle.designer.form.model.Samples;
import dev.ladle.designer.partition.PartitionActions;
import dev.ladle.designer.service.ServiceActions;
import dev.ladle.engine.database.Connections;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.PutConnection;
import dev.ladle.engine.edit.RemoveSteps;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.service.DataService;
import dev.ladle.engine.service.DataServices;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.variable.Variables;
import dev.ladle.repository.ItemKind;
import dev.ladle.repository.ItemPath;
import dev.ladle.repository.Repositories;
import dev.ladle.repository.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Takes a picture of every tab of every dialog, for {@code tools/screenshots}, and fails on a clipped control. Real
 * files are only opened; what is run or asked for its fields is an example.
 */
class ScreenshotTour extends WindowUser {
    private static final String CHOSEN = System.getProperty("dialogs", ".*");
    private static final List<String> THEMES =
            List.of(System.getProperty("themes", "light,dark").split(",", -1));
    private static final int MOST_TABS = Integer.getInteger("tabs", Integer.MAX_VALUE);
    private static final int LARGE_FILES = 3;
    private static final long TIME_TO_LOAD_MILLIS = 500;

    private final FullestUses uses = new FullestUses();
    private final Map<String, Document> largestByName = new TreeMap<>();
    private final List<String> faults = new ArrayList<>();
    private String theme = "";

    @BeforeAll
    void readRealFiles() throws IOException {
        for (Path real : List.of(Samples.shared("corpus"), Samples.shared("cases"))) {
            if (Files.isDirectory(real)) {
                Samples.forEachIn(real, Job.class, ".kjb", uses::offer);
                Samples.forEachIn(real, Transformation.class, ".ktr", flow -> {
                    uses.offer(flow);
                    if (flow.steps().size() > 50) {
                        largestByName.put(flow.name(), flow);
                    }
                });
            }
        }
    }

    @AfterEach
    void nothingIsClipped() {
        List<String> found = List.copyOf(faults);
        faults.clear();
        assertThat(found).isEmpty();
    }

    @Test
    void stepsAndJobEntries() {
        inEachTheme(() -> {
            StepTypes.installed().all().forEach(type -> visit("step " + type.id(), 0, () -> onUi(() -> open(type))));
            EntryType.installed()
                    .forEach(type -> visit("entry " + type.declaration().id(), 0, () -> onUi(() -> open(type))));
        });
    }

    @Test
    void theMainWindow() {
        List<Document> largest = largestByName.values().stream()
                .sorted(Comparator.comparingInt(flow -> -flow.root().all("step").size()))
                .limit(LARGE_FILES)
                .toList();
        inEachTheme(() -> {
            mainWindow("empty", () -> {});
            largest.forEach(flow -> mainWindow(flow.name(), () -> desk.workspace.show(flow)));
            closeDocuments();
        });
    }

    @Test
    void theDialogsOfATransformation() {
        inEachTheme(() -> {
            Transformation example = (Transformation) openExample("sales-by-region.ktr");
            String step = example.steps().get(1).name();
            select(step);
            Stream.of(
                            "Settings…",
                            "Run Options…",
                            "Set Environment Variables…",
                            "Edit the kettle.properties File…",
                            "Database Connection…",
                            "Debug…",
                            "Verify",
                            "Options…",
                            "Command Palette…",
                            "Search Open Files…",
                            "Steps and Job Entries",
                            "About Ladle")
                    .forEach(title -> other(title, () -> chooseInMenuBar(title)));
            Stream.of(
                            "Description…",
                            "Error Handling…",
                            "Number of Copies…",
                            "Partitions…",
                            "Input Fields…",
                            "Output Fields…",
                            "New…")
                    .forEach(title -> other(title, () -> choose(at(step), title)));
            Stream.of("New Note…", "New Step…").forEach(title -> other(title, () -> choose(at(20, 20), title)));
            other(
                    "Partition schema",
                    () -> onUi(() -> new PartitionActions(window, desk.editor()).openSchema(Optional.empty())));
            other("Row", () -> {
                onUi(() -> open(StepTypes.installed().find("Validator").orElseThrow()));
                pressButton("#rules-row");
            });
            Document changed = new RemoveSteps(List.of(step)).applyTo(example);
            other(
                    "Compare",
                    () -> onUi(() -> ComparisonWindow.show(
                            window,
                            desk.workspace,
                            new ComparisonWindow.Side("before", () -> example),
                            new ComparisonWindow.Side("after", () -> changed))));
            other("Save changes", () -> Platform.runLater(() -> new Alerts(window).askToSave(example.name())));
            closeDocuments();
        });
    }

    @Test
    void theDialogsOfAJob() {
        inEachTheme(() -> {
            openExample("nightly.kjb");
            other("Job settings", () -> chooseInMenuBar("Settings…"));
            other("Job run options", () -> chooseInMenuBar("Run Options…"));
            closeDocuments();
        });
    }

    @Test
    void theDialogsOfDatabasesAndServices() {
        Transformation flow = (Transformation)
                new PutConnection("", Samples.sqlite("shop", folder)).applyTo(Samples.feeding("TableOutput"));
        String script = "CREATE TABLE IF NOT EXISTS towns (id INTEGER, city TEXT);";
        Environment environment = Environment.of(flow, Variables.NONE);
        Connections.of(environment).require("shop").execute(Variables.NONE, script);
        inEachTheme(() -> {
            onUi(() -> desk.workspace.show(flow));
            Dialogs dialogs = new Dialogs(window, desk.editor(), desk.workspace.picker());
            other("Database explorer", () -> onUi(() -> dialogs.explore("shop")));
            other("SQL", () -> onUi(() -> SqlDialog.show(window, new Link(environment, "shop"), script)));
            DataService service = DataServices.of((Transformation) openExample("sales-service.ktr"))
                    .getFirst();
            other(
                    "Data service",
                    () -> onUi(() -> new ServiceActions(window, desk.workspace)
                            .open(desk.editor(), Optional.of(service.name()))));
            other("Test data service", () -> choose(at(service.step()), "Test…"));
            closeDocuments();
        });
    }

    @Test
    void theDialogsOfARepository() {
        Path store = folder.resolve("store.db");
        new Session(Repositories.at(store), Optional.of("ada"))
                .save(Transformation.empty(""), ItemPath.of(ItemKind.TRANSFORMATION, "/sales/load"), "First try");
        inEachTheme(() -> {
            other("Repository connect", () -> chooseInMenuBar("Connect…"));
            other("Repository new", () -> {
                chooseInMenuBar("Connect…");
                pressButton("#new-repository");
            });
            chooseInMenuBar("Connect…");
            enter("#repository", store.toString());
            pressButton("#ok");
            await(() -> lookup("#repository").tryQuery().isEmpty());
            openExample("sales-by-region.ktr");
            other("Repository save as", () -> chooseInMenuBar("Save As…"));
            other("Repository explorer", () -> chooseInMenuBar("Explore…"));
            for (String title : List.of("Import…", "Export…")) {
                other("Repository " + title, () -> {
                    chooseInMenuBar("Explore…");
                    pressButton(title);
                });
            }
            chooseInMenuBar("Disconnect");
            closeDocuments();
        });
    }

    private void open(StepType type) {
        Use use = uses.ofStep(type.id()).orElseGet(() -> new Use(Samples.feeding(type.id()), "step", 0));
        StepDialog.show(window, (Transformation) use.document(), use.name(), Variables.NONE, _ -> {});
    }

    private void open(EntryType type) {
        Use use = uses.ofEntry(type.declaration().id()).orElseGet(() -> new Use(Samples.jobWith(type), "entry", 0));
        Job job = (Job) use.document();
        JobEntry entry = job.entries().stream()
                .filter(each -> each.name().equals(use.name()))
                .findFirst()
                .orElseThrow();
        EntryDialog.show(window, job, entry, Variables.NONE, _ -> {});
    }

    private Document openExample(String name) {
        open(Path.of(System.getProperty("ladle.checkout"), "examples", name));
        return desk.editor().document();
    }

    private void inEachTheme(Runnable tour) {
        for (String each : THEMES) {
            theme = each;
            interact(() -> desk.workspace.memory().change(now -> now.withDark(each.equals("dark"))));
            tour.run();
        }
    }

    private void mainWindow(String name, Runnable open) {
        if (("main " + name).matches(CHOSEN)) {
            interact(open).sleep(2 * TIME_TO_LOAD_MILLIS);
            onUi(() -> Pictures.take(window.getScene(), theme + " main " + name));
        }
    }

    private void other(String name, Runnable open) {
        visit("other " + name.replace("…", ""), TIME_TO_LOAD_MILLIS, open);
    }

    private void visit(String name, long pauseMillis, Runnable open) {
        if (!name.matches(CHOSEN)) {
            return;
        }
        open.run();
        await(() -> Window.getWindows().size() > 1);
        sleep(pauseMillis);
        Scene scene = Window.getWindows().getLast().getScene();
        if (scene.lookup(".tab-pane") instanceof TabPane tabs) {
            for (Tab tab : tabs.getTabs().stream().limit(MOST_TABS).toList()) {
                onUi(() -> tabs.getSelectionModel().select(tab));
                take(scene, name + " " + tabs.getTabs().indexOf(tab) + " " + tab.getText());
            }
        } else {
            take(scene, name);
        }
        onUi(() -> List.copyOf(Window.getWindows()).reversed().stream()
                .filter(other -> !other.equals(window))
                .forEach(Window::hide));
    }

    private void take(Scene scene, String name) {
        onUi(() -> {
            Clipping.in(scene).forEach(fault -> faults.add(name + ": " + fault));
            Pictures.take(scene, theme + " " + name);
        });
    }
}

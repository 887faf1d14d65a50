package dev.ladle.designer.window;

import static dev.ladle.designer.window.Waiting.await;

import dev.ladle.designer.form.EntryDialog;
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
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Visits the main window, every step and job entry, and the dialogs of the menus. Real files are only opened; what is
 * run or asked for its fields is an example.
 */
class ScreenshotTour extends Tourist {
    private static final int LARGE_FILES = 3;

    private final FullestUses uses = new FullestUses();
    private final Map<String, Document> largestByName = new TreeMap<>();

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
}

package dev.ladle.designer.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.designer.form.model.Samples;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.settings.StepType;
import dev.ladle.engine.settings.StepTypes;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;

/** Opens the dialog of every installed step and job entry. {@code -Ddialogs=REGEX} picks some by id. */
class EveryDialogTest extends DialogFixture {
    private static final String CHOSEN = System.getProperty("dialogs", ".*");

    private final List<String> faults = new ArrayList<>();

    @Test
    void noDialogOfAStepClipsAControl() {
        for (StepType type : StepTypes.installed().all()) {
            inspect(
                    type.id(),
                    () -> StepDialog.show(owner, Samples.feeding(type.id()), "step", Variables.NONE, _ -> {}));
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void noDialogOfAJobEntryClipsAControl() {
        for (EntryType type : EntryType.installed()) {
            Job job = Samples.jobWith(type);
            inspect(
                    "job-" + type.declaration().id(),
                    () -> EntryDialog.show(owner, job, job.entries().getFirst(), Variables.NONE, _ -> {}));
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void aShortenedLabelIsNoticed() {
        interact(() -> owner.getScene().setRoot(new VBox(new Label("far too long for this window ".repeat(9)))));
        interact(() -> faults.addAll(Clipping.in(owner.getScene())));
        assertThat(faults).singleElement().asString().endsWith("is shortened");
    }

    private void inspect(String id, Runnable open) {
        if (!id.matches(CHOSEN)) {
            return;
        }
        interactNoWait(() -> {
            open.run();
            Scene scene = frontScene();
            if (scene.lookup(".tab-pane") instanceof TabPane tabs) {
                for (Tab tab : tabs.getTabs()) {
                    tabs.getSelectionModel().select(tab);
                    inspectPage(scene, id + " " + tabs.getTabs().indexOf(tab) + " " + tab.getText());
                }
            } else {
                inspectPage(scene, id);
            }
            scene.getWindow().hide();
        });
    }

    /** As it opens, and then with the rows that apply only to other settings. */
    private void inspectPage(Scene scene, String name) {
        Set<String> found = new LinkedHashSet<>(Clipping.in(scene));
        List<Node> hidden = scene.getRoot().lookupAll(".page > *").stream()
                .filter(row -> !row.isVisible())
                .toList();
        hidden.forEach(row -> row.setVisible(true));
        found.addAll(Clipping.in(scene));
        hidden.forEach(row -> row.setVisible(false));
        found.forEach(fault -> faults.add(name + ": " + fault));
    }
}

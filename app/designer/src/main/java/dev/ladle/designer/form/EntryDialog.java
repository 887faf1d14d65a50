package dev.ladle.designer.form;

import dev.ladle.designer.diagram.StepLook;
import dev.ladle.designer.form.model.EntryModel;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.engine.xml.Element;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The dialog of a job entry, generated from its settings record. */
public final class EntryDialog {
    private EntryDialog() {}

    public static void show(@Nullable Window owner, Job job, JobEntry entry, Variables variables, Consumer<Edit> onOk) {
        Optional<EntryType> found = EntryType.find(entry.type());
        if (found.isEmpty()) {
            DraftDialog.showMissing(
                    owner,
                    entry.name(),
                    "The " + entry.type() + " plugin is missing. Remove this job entry or try adding the plugin.");
            return;
        }
        EntryType type = found.get();
        EntryModel model = new EntryModel(job, entry, type, variables, DialogFrame.newActivity());
        DraftDialog dialog = new DraftDialog(owner, model, type.helpPage(), StepLook.of(entry), "Job entry name");
        dialog.frame().body(dialog.form());
        dialog.show(onOk);
    }

    static StepLook lookOf(EntryType type) {
        return StepLook.of(new JobEntry(
                Element.of("entry").withText("type", type.declaration().id())));
    }
}

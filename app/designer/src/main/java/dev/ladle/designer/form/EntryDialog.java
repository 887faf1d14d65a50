package dev.ladle.designer.form;

import dev.ladle.designer.diagram.NodeType;
import dev.ladle.designer.form.model.EntryModel;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.entry.EntryType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.picture.StepLook;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The dialog of a job entry, generated from its settings record. */
public final class EntryDialog {
    private EntryDialog() {}

    public static void show(@Nullable Window owner, Job job, JobEntry entry, Variables variables, Consumer<Edit> onOk) {
        Optional<NodeType.OfEntry> found = NodeType.OfEntry.of(entry);
        if (found.isEmpty()) {
            DraftDialog.showMissing(owner, entry.name(), EntryType.missingPluginMessage(entry.type()));
            return;
        }
        NodeType.OfEntry type = found.get();
        EntryModel model = new EntryModel(job, entry, type.type(), variables, DialogFrame.newActivity());
        DraftDialog dialog = new DraftDialog(owner, model, type.helpPage(), type.look(), "Job entry name");
        Node form = dialog.form();
        TabPane tabs = form instanceof TabPane own ? own : new TabPane(new Tab("General", form));
        Tab attempts = new Tab(
                "Retries and time-out", FormDialog.view(model.attempts(), Offers.of(variables), model.activity()));
        attempts.setId("tab-attempts");
        tabs.getTabs().add(attempts);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        dialog.frame().body(tabs);
        dialog.show(onOk);
    }

    static StepLook lookOf(EntryType type) {
        return new NodeType.OfEntry(type, false).look();
    }
}

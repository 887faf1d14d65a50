package dev.ladle.designer.window;

import dev.ladle.canvas.model.Item;
import dev.ladle.designer.cluster.ClusterActions;
import dev.ladle.designer.editing.NoteDialog;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.ConnectionDialog;
import dev.ladle.designer.form.EntryDialog;
import dev.ladle.designer.form.ExplorerDialog;
import dev.ladle.designer.form.FormDialog;
import dev.ladle.designer.form.FormDialog.Header;
import dev.ladle.designer.form.StepDialog;
import dev.ladle.designer.form.model.Offers;
import dev.ladle.designer.report.ReportWizard;
import dev.ladle.designer.service.ServiceActions;
import dev.ladle.designer.settings.SettingsDialog;
import dev.ladle.designer.variables.RunDialog;
import dev.ladle.designer.workspace.FilePicker;
import dev.ladle.designer.workspace.Workspace;
import dev.ladle.engine.document.Document;
import dev.ladle.engine.document.Job;
import dev.ladle.engine.document.JobEntry;
import dev.ladle.engine.document.StepNode;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.DescribeEntry;
import dev.ladle.engine.edit.DescribeStep;
import dev.ladle.engine.edit.Edit;
import dev.ladle.engine.edit.SetCopies;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.variable.Variables;
import dev.ladle.picture.JobDiagram;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.stage.Window;

/** Opens the dialogs of one document, and applies what they accept. */
record Dialogs(Window owner, Editor editor, FilePicker picker) {
    record Copies(
            @Setting(tag = "copies", label = "Number of copies", kind = Kind.VARIABLE_TEXT, required = true)
            String copies) {}

    record Prose(
            @Setting(tag = "text", label = "Text", kind = Kind.LONG_TEXT)
            String text) {}

    /** Hops have no dialog. */
    void open(Item item) {
        switch (item) {
            case Item.OfNode(String name) -> {
                switch (editor.document()) {
                    case Transformation flow -> step(flow, name);
                    case Job job -> JobDiagram.entryOf(job, name).ifPresent(entry -> entry(job, entry));
                }
            }
            case Item.OfNote(int index) -> NoteDialog.edit(owner, editor, index);
            case Item.OfEdge _ -> {}
        }
    }

    /** An empty name asks for a new connection. */
    void connection(String name) {
        ConnectionDialog.show(owner, editor.document(), name, variables(), editor::apply);
    }

    void settings(Workspace workspace) {
        SettingsDialog.show(owner, editor, (window, name) -> new ServiceActions(window, workspace).open(editor, name));
    }

    void setVariables() {
        RunDialog.toSetVariables(
                owner,
                editor.document(),
                editor.runner().lastRequest(),
                editor.runner().request()::set);
    }

    void explore(String connection) {
        ExplorerDialog.show(owner, Environment.of(editor.document(), variables()), connection);
    }

    void errorHandling(String step) {
        editor.transformation().ifPresent(flow -> FormDialog.showErrorHandling(owner, flow, step, editor::apply));
    }

    void copies(StepNode step) {
        Header header = new Header("settings", step.name(), "Copies run side by side, each on a share of the rows.");
        form(
                header,
                new Copies(step.copies()),
                chosen -> new SetCopies(step.name(), chosen.copies().strip()));
    }

    void description(StepNode step) {
        prose("Description of " + step.name(), step.description(), text -> new DescribeStep(step.name(), text));
    }

    void description(JobEntry entry) {
        prose("Description of " + entry.name(), entry.description(), text -> new DescribeEntry(entry.name(), text));
    }

    /** As Spoon's F9 and F8: the first asks only if there are parameters or the last run was not local, the second always. */
    void run(boolean alwaysAsk) {
        Document document = editor.document();
        var last = editor.runner().lastRequest();
        if (alwaysAsk
                || !document.parameters().isEmpty()
                || last.remote().isPresent()
                || last.cluster().isPresent()) {
            RunDialog.toRun(owner, document, last, new ClusterActions(owner, editor)::run);
        } else {
            editor.runner().run(document, last);
        }
    }

    private void step(Transformation flow, String name) {
        int index = flow.steps().indexOf(flow.requireStep(name));
        Consumer<Edit> onOk = edit -> {
            editor.apply(edit);
            // The step stays selected under a new name.
            editor.transformation()
                    .map(after -> new Item.OfNode(after.steps().get(index).name()))
                    .ifPresent(item -> editor.board().select(List.of(item)));
        };
        if (ReportWizard.edits(flow.requireStep(name))) {
            new ReportWizard(owner, editor, picker).edit(flow, name, onOk);
        } else {
            StepDialog.show(owner, flow, name, variables(), editor.sampler(), onOk);
        }
    }

    private void entry(Job job, JobEntry entry) {
        int index = job.entries().indexOf(entry);
        EntryDialog.show(owner, job, entry, variables(), edit -> {
            editor.apply(edit);
            editor.job()
                    .map(after ->
                            new Item.OfNode(JobDiagram.idOf(after.entries().get(index))))
                    .ifPresent(item -> editor.board().select(List.of(item)));
        });
    }

    private void prose(String title, String text, Function<String, Edit> edit) {
        form(new Header("edit", title, ""), new Prose(text), prose -> edit.apply(prose.text()));
    }

    private <R extends Record> void form(Header header, R settings, Function<R, Edit> toEdit) {
        FormDialog.show(owner, header, settings, Offers.of(variables()), accepted -> {
            Edit edit = toEdit.apply(accepted);
            // Tried first, so that a refusal comes while the dialog is open.
            edit.applyTo(editor.document());
            editor.apply(edit);
        });
    }

    private Variables variables() {
        return editor.inspection().getValue().variables();
    }
}

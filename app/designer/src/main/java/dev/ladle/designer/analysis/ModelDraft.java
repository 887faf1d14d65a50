package dev.ladle.designer.analysis;

import dev.ladle.analysis.model.FactTable;
import dev.ladle.analysis.model.Modeler;
import dev.ladle.analysis.model.MondrianSchema;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.check.Fields;
import dev.ladle.engine.cube.Model;
import dev.ladle.engine.cube.Models;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.edit.SetModel;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.run.Preview;
import dev.ladle.engine.run.RunResult;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** A step's model while its dialog is open. One that is kept opens without running anything. */
final class ModelDraft {
    final ObjectProperty<FormModel<Model>> form;

    private final Editor editor;
    private final String step;
    private final Activity activity;
    private final Transformation flow;
    private Schema fields;

    private record Proposal(Model model, Schema fields) {}

    ModelDraft(Editor editor, String step, Activity activity) {
        this.editor = editor;
        this.step = step;
        this.activity = activity;
        flow = editor.transformation().orElseThrow();
        Fields known = Fields.of(flow, variables(), editor.discoveries());
        fields = known.isOutputKnown(step) ? known.output(step) : Schema.EMPTY;
        form = new SimpleObjectProperty<>(
                new FormModel<>(Models.of(flow.requireStep(step)).orElseGet(() -> new Model(List.of(), List.of()))));
        if (!isKept()) {
            propose();
        }
    }

    boolean isKept() {
        return Models.isOn(flow.requireStep(step));
    }

    /** Empty while only a run can tell them. */
    Schema fields() {
        return fields;
    }

    void propose() {
        sample(proposal -> form.set(new FormModel<>(proposal.model())));
    }

    List<String> warnings() {
        return fields.size() == 0 ? List.of() : form.get().value().problemsIn(fields);
    }

    void keep() {
        Model model = form.get().accepted().requireDistinctNames();
        if (model.levels().isEmpty() && model.measures().isEmpty()) {
            throw new LadleException("A model needs a dimension or a measure.");
        }
        editor.apply(new SetModel(step, Optional.of(model)));
    }

    void delete() {
        editor.apply(new SetModel(step, Optional.empty()));
    }

    /** Gives the Mondrian schema, after a look at the rows if their types are not known. */
    void export(Consumer<String> then) {
        Runnable write = () -> then.accept(
                MondrianSchema.of(step, form.get().accepted(), fields, FactTable.of(flow, step, variables())));
        if (fields.size() > 0) {
            write.run();
        } else {
            sample(_ -> write.run());
        }
    }

    private void sample(Consumer<Proposal> then) {
        RunRequest request = editor.runner().lastRequest();
        activity.start("Looking at the first rows…", () -> proposal(request), proposal -> {
            fields = proposal.fields();
            then.accept(proposal);
        });
    }

    private Proposal proposal(RunRequest request) throws InterruptedException, ExecutionException {
        Preview preview = Preview.of(flow, step, Modeler.SAMPLE, request.options(_ -> {}));
        try {
            var _ = preview.run().whenDone().toCompletableFuture().get();
        } catch (InterruptedException e) {
            preview.run().stop();
            throw e;
        }
        Preview.Result result = preview.await();
        Optional<RunResult.Failure> failure = result.failure();
        if (failure.isPresent()) {
            throw new LadleException(failure.get().describe());
        }
        try (RowStore rows = new RowStore(RowStore.SOURCE, MemoryBudget.OF_THIS_JVM)) {
            rows.add(result.rows());
            return new Proposal(Modeler.propose(rows), rows.schema());
        }
    }

    private Variables variables() {
        return editor.inspection().getValue().variables();
    }
}

package dev.ladle.designer.analysis;

import dev.ladle.analysis.chart.Chart;
import dev.ladle.analysis.chart.Figures;
import dev.ladle.analysis.model.Modeler;
import dev.ladle.analysis.pivot.Members;
import dev.ladle.analysis.pivot.Pivot;
import dev.ladle.analysis.pivot.PivotChart;
import dev.ladle.analysis.pivot.PivotTable;
import dev.ladle.analysis.pivot.Pivoting;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.designer.editor.Editor;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Model;
import dev.ladle.engine.cube.Models;
import dev.ladle.engine.document.FlowOrder;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.xml.Element;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Subscription;

/** The Analyzer without its window. It reads a step's rows once, and answers each change of the pivot from them. */
final class AnalyzerModel {
    private static final Model NO_MODEL = new Model(List.of(), List.of());

    final String step;
    final Activity activity;
    final ObjectProperty<Model> model = new SimpleObjectProperty<>(NO_MODEL);
    final ObjectProperty<Pivot> pivot = new SimpleObjectProperty<>(Pivot.EMPTY);
    /** Empty if the last question failed or was cancelled. */
    final ObjectProperty<Optional<PivotTable>> table = new SimpleObjectProperty<>(Optional.empty());
    /** Empty for the table. */
    final ObjectProperty<Optional<Chart.Kind>> chartKind = new SimpleObjectProperty<>(Optional.empty());

    final BooleanProperty hasRows = new SimpleBooleanProperty();
    final BooleanProperty canGoBack = new SimpleBooleanProperty();
    final StringProperty warning = new SimpleStringProperty("");

    private final Editor editor;
    private final Deque<Pivot> earlier = new ArrayDeque<>();
    private final Subscription following;
    private RowStore rows = newStore();
    private List<Object> readFrom = List.of();
    private Model proposed = NO_MODEL;
    private boolean started;

    AnalyzerModel(Editor editor, String step, Executor ui) {
        this.editor = editor;
        this.step = step;
        activity = new Activity(ui);
        activity.statusProperty().subscribe(status -> {
            if (status.state() == Activity.State.FAILED) {
                table.set(Optional.empty());
            }
        });
        following = editor.versions().subscribe((_, _) -> followDocument());
    }

    /** Reads the rows, from the flow as it is now. */
    void refresh() {
        Transformation flow = flow();
        RunRequest request = editor.runner().lastRequest();
        discardRows();
        RowStore fresh = newStore();
        rows = fresh;
        readFrom = sources();
        activity.start("Reading", () -> Modeler.propose(fresh.read(flow, step, request.options(_ -> {}))), proposal -> {
            proposed = proposal;
            hasRows.set(true);
            followDocument();
            pivot.set(started ? pivot.get().fitting(rows.schema()) : Pivot.startingFrom(model.get()));
            started = true;
            ask();
        });
    }

    /** Rows that were read only in part are dropped, since their totals would be wrong. */
    void cancel() {
        activity.cancel();
        table.set(Optional.empty());
        if (!hasRows.get()) {
            discardRows();
        }
        activity.report(
                hasRows.get() ? "Cancelled. Change the fields, or go back." : "Cancelled. Refresh reads the rows.");
    }

    void close() {
        following.unsubscribe();
        discardRows();
    }

    /** It grows while the rows are read. */
    String rowCount() {
        return Figures.count(rows.count()) + (rows.count() == 1 ? " row" : " rows");
    }

    Pivoting pivoting() {
        return new Pivoting(rows);
    }

    Schema schema() {
        return rows.schema();
    }

    void change(Pivot next) {
        if (hasRows.get() && !next.equals(pivot.get())) {
            earlier.push(pivot.get());
            pivot.set(next);
            ask();
        }
    }

    void back() {
        if (!earlier.isEmpty()) {
            pivot.set(earlier.pop());
            ask();
        }
    }

    /** The level that a click on the row's group splits it by. */
    Optional<Level> levelBelow(Members row) {
        return table.get().flatMap(shown -> shown.pivot().levelBelow(row, model.get()));
    }

    void drillDown(Members row, Level by) {
        table.get().ifPresent(shown -> change(shown.pivot().drilled(row, by)));
    }

    Optional<PivotChart> chart() {
        return table.get().flatMap(shown -> chartKind.get().map(kind -> PivotChart.of(shown, kind)));
    }

    private void ask() {
        canGoBack.set(!earlier.isEmpty());
        Pivoting pivoting = pivoting();
        Pivot asked = pivot.get();
        activity.start("Working on", () -> pivoting.table(asked), answer -> table.set(Optional.of(answer)));
    }

    private void discardRows() {
        activity.cancel();
        hasRows.set(false);
        table.set(Optional.empty());
        earlier.clear();
        canGoBack.set(false);
        rows.close();
    }

    private void followDocument() {
        if (!hasRows.get()) {
            return;
        }
        if (!sources().equals(readFrom)) {
            warning.set("The flow has changed since these rows were read. Refresh reads them again.");
            return;
        }
        List<String> warnings = new ArrayList<>();
        Model chosen = proposed;
        try {
            chosen = flow().step(step).flatMap(Models::of).orElse(proposed);
        } catch (LadleException e) {
            warnings.add(e.getMessage() + " A proposed one is shown.");
        }
        chosen.problemsIn(rows.schema()).forEach(problem -> warnings.add("Left out of the model: " + problem));
        model.set(chosen.fitting(rows.schema()));
        warning.set(String.join(" ", warnings));
    }

    /** What in the document the rows depend on. */
    private List<Object> sources() {
        Transformation flow = flow();
        List<Object> sources = new ArrayList<>(flow.parameters());
        sources.addAll(flow.root().all("connection"));
        for (String name : flow.step(step).isPresent() ? FlowOrder.upTo(flow, step) : List.<String>of()) {
            Element settings = flow.requireStep(name).element();
            settings.children().stream()
                    .filter(tag -> !tag.isNamed("GUI") && !tag.isNamed("attributes"))
                    .forEach(sources::add);
            flow.hopsTo(name).forEach(hop -> sources.add(List.of(hop.from(), hop.enabled())));
        }
        return sources;
    }

    private Transformation flow() {
        return editor.transformation().orElseThrow();
    }

    private static RowStore newStore() {
        return new RowStore(RowStore.SOURCE, MemoryBudget.OF_THIS_JVM);
    }
}

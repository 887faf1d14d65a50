package dev.ladle.designer.report;

import dev.ladle.analysis.report.PageSetup;
import dev.ladle.analysis.report.Report;
import dev.ladle.analysis.report.ReportOutput;
import dev.ladle.analysis.report.ReportPrinter;
import dev.ladle.analysis.report.print.Page;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.designer.form.model.Activity;
import dev.ladle.designer.form.model.FormModel;
import dev.ladle.designer.form.model.StepModel;
import dev.ladle.designer.run.RunRequest;
import dev.ladle.designer.workspace.FilePicker;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.Transformation;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.memory.MemoryBudget;
import dev.ladle.engine.sample.Sampler;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A report while the wizard is open: its settings, the rows that it is made of, and its pages. */
final class ReportModel {
    private static final int PAGES_SHOWN = 500;
    private static final int MOST_FIELDS_UPRIGHT = 7;

    private final StepModel step;
    private final Subject subject;
    private final Activity work;
    private final ObjectProperty<Optional<Place>> place = new SimpleObjectProperty<>(Optional.empty());
    private RowStore rows = newStore();
    private boolean hasRows;
    private boolean proposes;

    /** The step whose rows are shown, in the flow as it is. */
    record Subject(Transformation flow, String step, RunRequest request) {}

    /** The page that is looked at, counted from 0. */
    record Place(ReportPrinter.Preview preview, int index) {
        Page page() {
            return preview.pages().get(index);
        }

        boolean isLast() {
            return index == preview.pages().size() - 1;
        }

        String words() {
            return "Page " + (index + 1) + " of " + (preview.complete() ? "" : "the first ")
                    + preview.pages().size();
        }
    }

    ReportModel(StepModel step, Subject subject, Executor ui) {
        this.step = step;
        this.subject = subject;
        this.work = new Activity(ui);
    }

    ObservableValue<Optional<Place>> place() {
        return place;
    }

    /** Of reading the rows and laying out the pages. */
    ObservableValue<Activity.Status> status() {
        return work.statusProperty();
    }

    /** For a new report, which starts with all the fields. */
    void propose() {
        proposes = true;
        set("title", subject.step());
        readRows();
    }

    /** Opening a step is no request to run a query or a script. */
    void reopen() {
        work.start(
                "Reading the rows…",
                () -> Sampler.reachesOut(subject.flow(), subject.step(), step.variables()),
                reachesOut -> {
                    if (reachesOut) {
                        work.report(
                                "The rows come from a query, a service or a script. Press Get Rows to see the pages.");
                    } else {
                        readRows();
                    }
                });
    }

    void readRows() {
        close();
        RowStore fresh = newStore();
        rows = fresh;
        work.start(
                "Reading the rows…",
                () -> fresh.read(
                        subject.flow(), subject.step(), subject.request().options(_ -> {})),
                _ -> {
                    hasRows = true;
                    if (proposes && report().fields().isEmpty()) {
                        proposeFields(fresh.schema().names());
                    }
                    proposes = false;
                    layOut();
                });
    }

    /** With the settings as they stand. The old pages stay until the new ones are there. */
    void layOut() {
        if (hasRows) {
            ReportPrinter printer = printer(report());
            work.start("Laying out the pages…", () -> printer.preview(PAGES_SHOWN), preview -> {
                int index = place.get().map(Place::index).orElse(0);
                place.set(Optional.of(
                        new Place(preview, Math.min(index, preview.pages().size() - 1))));
            });
        }
    }

    /** Stops at the first and at the last page. */
    void turn(long pages) {
        place.set(place.get()
                .map(now -> new Place(
                        now.preview(),
                        Math.clamp(now.index() + pages, 0, now.preview().pages().size() - 1))));
    }

    void save(ReportPrinter.Format format, FilePicker picker) {
        if (!hasRows) {
            throw new LadleException("The rows have not been read yet.");
        }
        ReportPrinter printer = printer(((ReportOutput) step.form().accepted()).report());
        String extension = "." + format.name().toLowerCase(Locale.ROOT);
        String title = step.variables()
                .expand(report().title())
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
                .strip();
        picker.placeToSave(subject.flow().file().map(Path::getParent), (title.isEmpty() ? "Report" : title) + extension)
                .ifPresent(chosen -> step.activity()
                        .start(
                                "Saving the report…",
                                () -> {
                                    Path file = FilePicker.completed(chosen, extension);
                                    printer.save(Location.of(file), format);
                                    return file;
                                },
                                file -> step.activity().report("Saved " + file)));
    }

    void close() {
        work.cancel();
        hasRows = false;
        rows.close();
    }

    private void proposeFields(List<String> names) {
        set("fields", names.stream().map(Report.Shown::of).toList());
        if (names.size() > MOST_FIELDS_UPRIGHT) {
            set("orientation", PageSetup.Orientation.LANDSCAPE);
        }
    }

    private void set(String setting, Object value) {
        FormModel<?> form = step.form();
        form.set(form.slot(setting), value);
    }

    private Report report() {
        return ((ReportOutput) step.form().value()).report();
    }

    private ReportPrinter printer(Report report) {
        return new ReportPrinter(report, rows, step.variables(), () -> {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
        });
    }

    private static RowStore newStore() {
        return new RowStore(RowStore.SOURCE, MemoryBudget.OF_THIS_JVM);
    }
}

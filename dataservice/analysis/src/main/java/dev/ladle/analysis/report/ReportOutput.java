package dev.ladle.analysis.report;

import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.file.Location;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.PassesValues;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Schema;
import java.util.ArrayList;
import java.util.List;

@Step(
        id = "ReportOutput",
        title = "Report output",
        folder = Folder.OUTPUT,
        help = "Makes a report of its rows, with groups, totals and a chart, as PDF or HTML. The rows go on unchanged.")
public record ReportOutput(
        @Setting(tag = "", label = "Report") Report report,

        @Setting(
                tag = "file/name",
                label = "File",
                help = "The step writes it. Its name ends in .pdf or .html.",
                kind = Kind.OUTPUT_FILE,
                initial = "${Internal.Entry.Current.Directory}/report.pdf",
                tab = "File",
                required = true)
        String file,

        @Setting(tag = "file/create_parent_folder", label = "Create the parent folder")
        boolean createsFolder,

        @Setting(tag = "file/add_to_result", label = "Add the file to the result, for a job to send", initial = "Y")
        boolean addsToResult,

        @Setting(tag = "report_version", label = "", initial = "1", absent = "1")
        int version)
        implements PassesValues {

    private static final int VERSION = 1;
    private static final String NO_FORMAT = "A report's file has to end in .pdf or .html.";

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public List<Finding> check() {
        List<Finding> findings = new ArrayList<>(report.check());
        // A wrong type is left to the run, since the checks would also report it for fields that are not known yet.
        findings.removeIf(finding -> !finding.canMeet().test(Schema.EMPTY));
        if (version > VERSION) {
            findings.add(Finding.unsupported("A report that a later version of Ladle saved"));
        }
        if (!file.isBlank()
                && !file.contains("${")
                && !file.contains("%%")
                && ReportPrinter.Format.of(file).isEmpty()) {
            findings.add(Finding.problem(NO_FORMAT));
        }
        return findings;
    }

    @Override
    public Operator open(StepContext context) {
        if (context.copies() > 1) {
            throw new LadleException("A report needs all its rows in one place, so the step has to run in one copy.");
        }
        Location target = context.locate(context.expand(file));
        ReportPrinter.Format format = ReportPrinter.Format.of(target.name())
                .orElseThrow(() -> new LadleException("Cannot write " + target + ". " + NO_FORMAT));
        return Operator.inOrder((in, out) -> {
            RowStore rows =
                    context.own(new RowStore(RowStore.SOURCE, context.memory().budget()));
            rows.add(new BatchBuilder(in.schema(), 0).build());
            for (Batch batch : in) {
                rows.add(batch);
                out.emit(batch);
            }
            if (createsFolder) {
                target.createParentFolder();
            }
            new ReportPrinter(report, rows, context.variables(), context::checkpoint).save(target, format);
            context.counters().output().add(rows.count());
            if (addsToResult) {
                context.addResultFile(target.url());
            }
        });
    }
}

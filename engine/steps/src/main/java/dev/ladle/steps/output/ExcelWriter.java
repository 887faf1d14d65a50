package dev.ladle.steps.output;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.sheets.SheetField;
import dev.ladle.steps.sheets.SheetJob;
import dev.ladle.steps.sheets.SheetOptions;
import dev.ladle.steps.sheets.SheetOptions.IfExists;
import java.util.List;

@Step(
        id = "TypeExitExcelWriterStep",
        title = "Microsoft Excel writer",
        folder = Folder.OUTPUT,
        help =
                "Writes rows to a sheet of an .xlsx or .xls workbook, which may be new, exist already or start from a template, and passes them on.",
        // Rows are streamed whenever they can be. Kettle stores who protects a sheet, and never uses it.
        inert = {"stream_data", "protected_by"})
public record ExcelWriter(
        @Setting(tag = "", label = "File", tab = "File") WorkbookTarget target,

        @Setting(tag = "file/if_file_exists", label = "If the file exists", initial = "new", tab = "Sheet")
        IfExists ifFileExists,

        @Setting(tag = "", label = "Sheet") SheetOptions sheet,

        @Setting(
                tag = "fields/field",
                label = "Fields",
                help = "With none listed, all fields are written.",
                tab = "Fields")
        List<SheetField> fields)
        implements StepSettings {

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) {
        return new ExcelWriting(
                target, new SheetJob(sheet, ifFileExists == IfExists.REUSE, _ -> fields, null, false), context);
    }

    @Override
    public List<Finding> check() {
        return fields.stream()
                        .anyMatch(field ->
                                field.type() == ValueType.DATE && (field.format() + field.styleCell()).isEmpty())
                ? List.of(Finding.difference("A Date with no format shows as a date; Kettle shows its count of days."))
                : List.of();
    }
}

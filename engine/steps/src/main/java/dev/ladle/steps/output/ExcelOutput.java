package dev.ladle.steps.output;

import dev.ladle.engine.settings.Form;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.sheets.SheetField;
import dev.ladle.steps.sheets.SheetJob;
import dev.ladle.steps.sheets.SheetLook;
import dev.ladle.steps.sheets.SheetOptions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.poi.ss.util.DateFormatConverter;

@Step(
        id = "ExcelOutput",
        title = "Microsoft Excel output",
        folder = Folder.OUTPUT,
        help = "Writes rows to the end of a sheet, with a choice of fonts and colours, and passes them on.",
        // Workbooks are Unicode. Kettle starts after a template's last row whatever its append says.
        inert = {"/encoding", "usetempfiles", "tempdirectory"})
public record ExcelOutput(
        @Setting(tag = "", label = "File", tab = "File") WorkbookTarget target,

        @Setting(
                tag = "file/sheetname",
                label = "Sheet",
                kind = Kind.VARIABLE_TEXT,
                initial = "Sheet1",
                tab = "Content")
        String sheet,

        @Setting(tag = "append", label = "Append", help = "Adds to the file if it exists.")
        boolean appends,

        @Setting(tag = "header", label = "Header", initial = "Y")
        boolean header,

        @Setting(tag = "footer", label = "Footer") boolean footer,

        @Setting(tag = "file/autosizecolums", label = "Fit the widths of columns")
        boolean fitsColumns,

        @Setting(
                tag = "file/nullisblank",
                label = "A null leaves its cell blank",
                help = "Otherwise it is an empty text.")
        boolean nullIsBlank,

        @Setting(tag = "file/protect_sheet", label = "Protect the sheet")
        boolean protects,

        @Setting(tag = "file/password", label = "Password", kind = Kind.PASSWORD, appliesIf = "protects")
        String password,

        @Setting(tag = "template/enabled", label = "Start from a template")
        boolean usesTemplate,

        @Setting(
                tag = "template/filename",
                label = "Template file",
                kind = Kind.INPUT_FILE,
                appliesIf = "usesTemplate",
                required = true)
        String template,

        @Setting(
                tag = "template/append",
                label = "Put the header below the template's rows",
                help = "Otherwise it takes the first row.",
                appliesIf = "usesTemplate")
        boolean headerBelow,

        @Setting(tag = "custom", label = "Look", tab = "Look")
        SheetLook look,

        @Setting(
                tag = "fields/field",
                label = "Fields",
                help = "With none listed, all fields are written.",
                tab = "Fields")
        List<OutputField> fields)
        implements StepSettings {

    public record OutputField(
            @Setting(tag = "name", label = "Name", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "type", label = "Type", help = "For reference: a value is written as the type that it has.")
            ValueType type,

            @Setting(tag = "format", label = "Format", kind = Kind.MASK)
            String mask) {}

    @Override
    public Traits traits() {
        return Traits.IN_ORDER.reaching(Traits.Reach.WRITES);
    }

    @Override
    public Operator open(StepContext context) {
        SheetOptions options = Form.of(SheetOptions.class)
                .initialWith(
                        Map.ofEntries(
                                Map.entry("name", sheet),
                                Map.entry("ifExists", SheetOptions.IfExists.REUSE),
                                Map.entry("activates", false),
                                Map.entry("protects", protects),
                                Map.entry("password", password),
                                Map.entry("usesTemplate", usesTemplate),
                                Map.entry("template", template),
                                Map.entry("header", header),
                                Map.entry("footer", footer),
                                Map.entry("fitsColumns", fitsColumns),
                                Map.entry("nullIsBlank", nullIsBlank),
                                Map.entry("omitsHeader", true)),
                        SheetOptions.class);
        return new ExcelWriting(
                target, new SheetJob(options, appends, this::columns, look, usesTemplate && !headerBelow), context);
    }

    private List<SheetField> columns(Schema input) {
        List<OutputField> listed = fields.isEmpty()
                ? input.names().stream()
                        .map(name -> new OutputField(name, ValueType.NONE, ""))
                        .toList()
                : fields;
        return listed.stream()
                .map(field -> SheetField.plain(
                        field.name,
                        input.indexOf(field.name) < 0
                                ? ""
                                : format(input.field(field.name).type(), field.mask)))
                .toList();
    }

    /** This step's masks are Java's, not Excel's. */
    private static String format(ValueType type, String mask) {
        if (type == ValueType.DATE) {
            return mask.isEmpty() ? "m/d/yy h:mm" : DateFormatConverter.convert(Locale.US, mask);
        }
        if (!type.isNumeric()) {
            return "";
        }
        return mask.isEmpty() ? "#,###.00" : mask;
    }
}

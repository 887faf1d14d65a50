package dev.ladle.steps.sheets;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.regex.Pattern;

/** The settings of the Excel writer that say in which sheet the rows go, and where. Nest it with an empty tag. */
public record SheetOptions(
        @Setting(tag = "file/sheetname", label = "Sheet", kind = Kind.VARIABLE_TEXT, initial = "Sheet1")
        String name,

        @Setting(tag = "file/if_sheet_exists", label = "If the sheet exists", initial = "new")
        IfExists ifExists,

        @Setting(tag = "makeSheetActive", label = "Make it the active sheet", initial = "Y")
        boolean activates,

        @Setting(tag = "file/protect_sheet", label = "Protect the sheet")
        boolean protects,

        @Setting(tag = "file/password", label = "Password", kind = Kind.PASSWORD, appliesIf = "protects")
        String password,

        @Setting(tag = "template/enabled", label = "Start a new file from a template", section = "Template")
        boolean usesTemplate,

        @Setting(
                tag = "template/filename",
                label = "Template file",
                kind = Kind.INPUT_FILE,
                appliesIf = "usesTemplate",
                required = true)
        String template,

        @Setting(tag = "template/sheet_enabled", label = "Start a new sheet from a template")
        boolean usesTemplateSheet,

        @Setting(
                tag = "template/sheetname",
                label = "Template sheet",
                kind = Kind.VARIABLE_TEXT,
                appliesIf = "usesTemplateSheet")
        String templateSheet,

        @Setting(tag = "template/hidden", label = "Hide the template sheet", appliesIf = "usesTemplateSheet")
        boolean hidesTemplateSheet,

        @Setting(
                tag = "startingCell",
                label = "Start at cell",
                kind = Kind.VARIABLE_TEXT,
                initial = "A1",
                tab = "Content")
        String startingCell,

        @Setting(tag = "rowWritingMethod", label = "Cells in the way are")
        Method method,

        @Setting(tag = "header", label = "Header", initial = "Y")
        boolean header,

        @Setting(tag = "footer", label = "Footer") boolean footer,

        @Setting(tag = "file/autosizecolums", label = "Fit the widths of columns")
        boolean fitsColumns,

        @Setting(tag = "forceFormulaRecalculation", label = "Recalculate formulas")
        boolean recalculates,

        @Setting(tag = "leaveExistingStylesUnchanged", label = "Keep the styles of existing cells")
        boolean keepsStyles,

        @Setting(
                tag = "file/retain_null_values",
                label = "A null leaves its cell blank",
                help = "Otherwise it is an empty text.",
                absent = "Y")
        boolean nullIsBlank,

        @Setting(tag = "appendLines", label = "Start after the last row", section = "In a sheet that exists")
        boolean appends,

        @Setting(tag = "appendOffset", label = "Move the start by ... rows")
        int offset,

        @Setting(tag = "appendEmpty", label = "Begin with ... empty rows")
        int emptyRows,

        @Setting(tag = "appendOmitHeader", label = "Leave out the header")
        boolean omitsHeader) {

    public enum IfExists implements AnnotatedChoice {
        @Option(code = "reuse", label = "Write into it")
        REUSE,
        @Option(code = "new", label = "Replace it")
        REPLACE
    }

    public enum Method implements AnnotatedChoice {
        @Option(code = "overwrite", label = "Overwritten")
        OVERWRITE,
        @Option(code = "push", label = "Pushed down")
        PUSH
    }

    /** Whether a new file needs nothing but values in cells. */
    public boolean isPlain() {
        return !protects && !usesTemplate && !usesTemplateSheet && nullIsBlank;
    }

    /** Fails if Excel would refuse the name. */
    public String name(Environment environment) {
        String expanded = environment.expand(name);
        if (expanded.length() > 31
                || Pattern.compile("[\\\\/?*\\[\\]:]|^'|'$").matcher(expanded).find()) {
            throw new LadleException(
                    "'" + expanded + "' cannot name a sheet: Excel allows 31 characters, and none of \\ / ? * [ ] :");
        }
        return expanded.isEmpty() ? "Sheet1" : expanded;
    }
}

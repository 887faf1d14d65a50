package dev.ladle.steps.input;

import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.xml.EventFields;

@Step(
        id = "XMLInputStream",
        title = "XML input stream (StAX)",
        folder = Folder.INPUT,
        help =
                "Reads XML of any size and shape, and gives a row for each element start, attribute, text and element end.")
public record XmlInputStream(
        @Setting(tag = "sourceFromInput", label = "Take the XML from a field", tab = "Source")
        boolean inField,

        @Setting(
                tag = "sourceFieldName",
                label = "XML field",
                kind = Kind.FIELD,
                appliesIf = "inField",
                required = true)
        String sourceField,

        @Setting(
                tag = "filename",
                label = "File",
                help = "Or the name of an incoming field that holds file names.",
                kind = Kind.INPUT_FILE,
                appliesIf = "!inField",
                required = true)
        String file,

        @Setting(
                tag = "encoding",
                label = "Encoding",
                help = "If empty, the file says its own.",
                kind = Kind.ENCODING,
                appliesIf = "!inField")
        String encoding,

        @Setting(tag = "addResultFile", label = "Add files to the result", appliesIf = "!inField")
        boolean addsToResult,

        @Setting(tag = "nrRowsToSkip", label = "Rows to skip", kind = Kind.VARIABLE_TEXT)
        String skipped,

        @Setting(
                tag = "rowLimit",
                label = "Limit",
                help = "Skipped rows count, and an element keeps its attributes. 0 for all.",
                kind = Kind.VARIABLE_TEXT)
        String limit,

        @Setting(tag = "enableNamespaces", label = "Give prefixes and namespaces")
        boolean withNamespaces,

        @Setting(tag = "enableTrim", label = "Trim texts", initial = "Y")
        boolean trims,

        @Setting(tag = "", label = "Fields", tab = "Fields") EventFields fields)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), inputs.variables());
    }

    Schema output(Schema input, Variables variables) {
        return (readsRows(input, variables) ? input : Schema.EMPTY).plus(fields.fields(variables));
    }

    /** Whether each incoming row holds or names a document. */
    boolean readsRows(Schema input, Variables variables) {
        return inField || input.indexOf(variables.expand(file)) >= 0;
    }

    @Override
    public Traits traits() {
        return inField ? Traits.IN_ORDER : Traits.IN_ORDER.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Operator open(StepContext context) {
        return new XmlEventReading(this, context);
    }
}

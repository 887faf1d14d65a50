package dev.ladle.steps.utility;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Option;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.files.FileList;
import dev.ladle.steps.xml.Compiled;
import dev.ladle.steps.xml.XmlSchema;
import dev.ladle.steps.xml.XmlSource;
import dev.ladle.steps.xml.XmlTools;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

@Step(
        id = "XSDValidator",
        title = "XSD validator",
        folder = Folder.UTILITY,
        help = "Says whether the XML of each row follows an XML schema.")
public record XsdValidator(
        @Setting(tag = "xmlstream", label = "XML field", kind = Kind.FIELD, required = true)
        String xmlField,

        @Setting(tag = "xmlsourcefile", label = "It holds a file name")
        boolean isFile,

        @Setting(tag = "xsdsource", label = "Schema") SchemaSource source,

        @Setting(
                tag = "xdsfilename",
                label = "Schema file",
                kind = Kind.INPUT_FILE,
                appliesIf = "source=FILE",
                required = true)
        String file,

        @Setting(
                tag = "xsddefinedfield",
                label = "Schema field",
                kind = Kind.FIELD,
                appliesIf = "source=FIELD",
                required = true)
        String schemaField,

        @Setting(
                tag = "allowExternalEntities",
                label = "Allow external entities",
                help = "Ladle never reads them.",
                appliesIf = "allowsEntities")
        boolean allowsEntities,

        @Setting(
                tag = "resultfieldname",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                required = true,
                section = "Result")
        String resultField,

        @Setting(tag = "outputstringfield", label = "Give a text in place of a Boolean")
        boolean givesText,

        @Setting(tag = "ifxmlvalid", label = "If valid", kind = Kind.VARIABLE_TEXT, appliesIf = "givesText")
        String ifValid,

        @Setting(tag = "ifxmlunvalid", label = "If not valid", kind = Kind.VARIABLE_TEXT, appliesIf = "givesText")
        String ifInvalid,

        @Setting(tag = "addvalidationmsg", label = "Add the reason")
        boolean addsReason,

        @Setting(
                tag = "validationmsgfield",
                label = "Reason field",
                kind = Kind.NEW_FIELD,
                appliesIf = "addsReason",
                required = true)
        String reasonField)
        implements StepSettings {

    public enum SchemaSource implements AnnotatedChoice {
        @Option(code = "filename", label = "A file")
        FILE,
        @Option(code = "fieldname", label = "The file that a field names")
        FIELD,
        @Option(code = "noneed", label = "The one that the XML names")
        DOCUMENT
    }

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), inputs.variables());
    }

    private Schema output(Schema input, Variables variables) {
        Schema output = input.plus(Field.of(variables.expand(resultField), resultType()));
        return addsReason ? output.plus(Field.of(variables.expand(reasonField), ValueType.STRING)) : output;
    }

    private ValueType resultType() {
        return givesText ? ValueType.STRING : ValueType.BOOLEAN;
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public List<Finding> check() {
        return allowsEntities
                ? List.of(Finding.difference("A document that uses an external entity counts as not valid."))
                : List.of();
    }

    @Override
    public Operator open(StepContext context) {
        Compiled<XmlSchema> schemas = source == SchemaSource.DOCUMENT
                ? new Compiled<>(context, false, _ -> XmlSchema.namedByEachDocument())
                : new Compiled<>(context, true, XmlSchema::compile);
        Object valid = givesText ? context.expand(ifValid) : (Object) true;
        Object invalid = givesText ? context.expand(ifInvalid) : (Object) false;
        return Operator.oneAtATime(input -> {
            Schema output = output(input, context.variables());
            int xml = input.require(xmlField);
            int xsd = source == SchemaSource.FIELD ? input.require(schemaField) : -1;
            Conversions conversions = Conversions.of(context.variables());
            return (rows, out) -> {
                RowErrors errors = new RowErrors().coded("XSD001");
                ColumnBuilder results = ColumnBuilder.of(resultType(), rows.size());
                ColumnBuilder reasons = ColumnBuilder.of(ValueType.STRING, rows.size());
                XmlTools tools = new XmlTools();
                for (int row = 0; row < rows.size(); row++) {
                    context.checkpoint();
                    Optional<String> reason = Optional.empty();
                    try (XmlSource document = isFile
                            ? XmlSource.of(FileList.namedIn(rows, xml, row, context))
                            : XmlSource.of(conversions.text(rows, xml, row))) {
                        reason = schemas.of(xsd < 0 ? context.expand(file) : conversions.text(rows, xsd, row))
                                .violation(document.using(tools))
                                .map(XmlSchema.Violation::reason);
                    } catch (IOException | LadleException e) {
                        errors.add(row, xmlField, LadleException.describe(e));
                    }
                    results.add(reason.isEmpty() ? valid : invalid);
                    reasons.add(reason.orElse(null));
                }
                out.emit(
                        rows,
                        addsReason
                                ? rows.plus(output, results.build(), reasons.build())
                                : rows.plus(output, results.build()),
                        errors);
            };
        });
    }
}

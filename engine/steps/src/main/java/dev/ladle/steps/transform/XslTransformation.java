package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import dev.ladle.steps.xml.Compiled;
import dev.ladle.steps.xml.Stylesheet;
import dev.ladle.steps.xml.XmlSource;
import dev.ladle.steps.xml.XmlTools;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.transform.stream.StreamResult;

@Step(
        id = "XSLT",
        title = "XSL transformation",
        folder = Folder.TRANSFORM,
        help = "Transforms the XML in a field with an XSLT stylesheet.",
        // Both choices run Saxon in Kettle, where it is the processor that JAXP finds.
        inert = "xslfactory")
public record XslTransformation(
        @Setting(tag = "fieldname", label = "XML field", kind = Kind.FIELD, required = true, tab = "Stylesheet")
        String xmlField,

        @Setting(
                tag = "resultfieldname",
                label = "Result field",
                kind = Kind.NEW_FIELD,
                initial = "result",
                required = true)
        String resultField,

        @Setting(tag = "xslfilefielduse", label = "Take the stylesheet from a field")
        boolean inField,

        @Setting(
                tag = "xslfilefield",
                label = "Stylesheet field",
                kind = Kind.FIELD,
                appliesIf = "inField",
                required = true)
        String stylesheetField,

        @Setting(tag = "xslfieldisafile", label = "It holds a file name", appliesIf = "inField", absent = "Y")
        boolean isFile,

        @Setting(
                tag = "xslfilename",
                label = "Stylesheet",
                kind = Kind.INPUT_FILE,
                appliesIf = "!inField",
                required = true)
        String file,

        @Setting(tag = "parameters/parameter", label = "Parameters", tab = "Parameters")
        List<Parameter> parameters,

        @Setting(tag = "outputproperties/outputproperty", label = "Output properties", tab = "Output")
        List<Property> properties)
        implements StepSettings {

    public record Parameter(
            @Setting(tag = "field", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "name", label = "Parameter", kind = Kind.VARIABLE_TEXT, required = true)
            String name) {}

    public record Property(
            @Setting(
                    tag = "name",
                    label = "Property",
                    suggestions = {"method", "encoding", "indent", "omit-xml-declaration"})
            String name,

            @Setting(tag = "value", label = "Value", kind = Kind.VARIABLE_TEXT)
            String value) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main(), inputs.variables());
    }

    private Schema output(Schema input, Variables variables) {
        return input.plus(Field.of(variables.expand(resultField), ValueType.STRING));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW.reaching(Traits.Reach.READS_FILES);
    }

    @Override
    public Operator open(StepContext context) {
        Compiled<Stylesheet> stylesheets =
                new Compiled<>(context, isFile || !inField, xsl -> Stylesheet.compile(xsl, context.log()));
        Conversions conversions = Conversions.of(context.variables());
        Map<String, String> outputProperties = new HashMap<>();
        properties.forEach(property -> outputProperties.put(property.name(), context.expand(property.value())));
        return Operator.oneAtATime(input -> {
            Schema output = output(input, context.variables());
            int xml = input.require(xmlField);
            int xsl = inField ? input.require(stylesheetField) : -1;
            int[] arguments = input.require(parameters.stream()
                    .map(parameter -> context.expand(parameter.field()))
                    .toList());
            return (rows, out) -> {
                RowErrors errors = new RowErrors().coded("XSLT01");
                ColumnBuilder results = ColumnBuilder.of(ValueType.STRING, rows.size());
                XmlTools tools = new XmlTools();
                for (int row = 0; row < rows.size(); row++) {
                    context.checkpoint();
                    StringWriter result = new StringWriter();
                    try (XmlSource source = XmlSource.of(conversions.text(rows, xml, row))) {
                        stylesheets
                                .of(inField ? conversions.text(rows, xsl, row) : context.expand(file))
                                .transform(
                                        source.using(tools),
                                        values(rows, arguments, row, context),
                                        outputProperties,
                                        new StreamResult(result));
                    } catch (IOException | LadleException e) {
                        errors.add(row, xmlField, LadleException.describe(e));
                    }
                    results.add(result.toString());
                }
                out.emit(rows, rows.plus(output, results.build()), errors);
            };
        });
    }

    /** A null leaves the parameter with its default. */
    private Map<String, Object> values(Batch rows, int[] columns, int row, StepContext context) {
        Map<String, Object> values = new HashMap<>();
        for (int i = 0; i < columns.length; i++) {
            Object value = rows.value(columns[i], row);
            if (value != null) {
                boolean isPlain = value instanceof String || value instanceof Number || value instanceof Boolean;
                values.put(
                        context.expand(parameters.get(i).name()),
                        isPlain ? value : Conversions.of(context.variables()).text(rows, columns[i], row));
            }
        }
        return values;
    }
}

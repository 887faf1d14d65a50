package dev.ladle.steps.utility;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;

@Step(
        id = "TypeExitEdi2XmlStep",
        title = "EDI to XML",
        folder = Folder.UTILITY,
        help =
                "Turns an EDIFACT message into XML, for Get data from XML to read. Each segment becomes a tag of its name, with an element for each of its parts and a value for each of theirs.")
public record EdiToXml(
        @Setting(tag = "inputfield", label = "EDIFACT field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(
                tag = "outputfield",
                label = "XML field",
                kind = Kind.NEW_FIELD,
                initial = "edi_xml",
                help = "If empty, the XML replaces the message.")
        String xmlField)
        implements StepSettings {

    @Override
    public Schema output(StepInputs inputs) {
        return widened(inputs.main(), inputs.variables());
    }

    private Schema widened(Schema input, Variables variables) {
        return xmlField.isEmpty() ? input : input.plus(Field.of(variables.expand(xmlField), ValueType.STRING));
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        return Operator.mapping(input -> {
            int column = input.require(context.expand(field));
            if (input.field(column).type() != ValueType.STRING) {
                throw new LadleException("The field '" + input.field(column).name() + "' has to be a String.");
            }
            Schema output = widened(input, context.variables());
            return (rows, errors) -> {
                Column xml = converted(
                        (TextColumn) rows.column(column, errors),
                        input.field(column).name(),
                        errors.coded("MALFORMED_EDI"));
                return xmlField.isEmpty() ? rows.with(column, xml) : rows.plus(output, xml);
            };
        });
    }

    private static Column converted(TextColumn messages, String name, RowErrors errors) {
        ColumnBuilder xml = ColumnBuilder.of(ValueType.STRING, messages.size());
        for (int row = 0; row < messages.size(); row++) {
            try {
                xml.add(Edifact.toXml(messages.string(row)));
            } catch (LadleException e) {
                errors.add(row, name, LadleException.describe(e));
                xml.addNull();
            }
        }
        return xml.build();
    }
}

package dev.ladle.steps.input;

import dev.ladle.engine.convert.ConversionFindings;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.TypedField;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.stream.IntStream;

@Step(id = "DataGrid", title = "Data grid", folder = Folder.INPUT, help = "Puts out rows that are typed into the step.")
public record DataGrid(
        @Setting(tag = "fields/field", label = "Fields", tab = "Fields")
        List<GridField> fields,

        @Setting(
                tag = "data/line",
                label = "Rows",
                tab = "Data",
                help = "Each value is read by its field's format. An empty cell is null.")
        List<Line> data)
        implements StepSettings {

    public record GridField(
            @Setting(tag = "", label = "Field") TypedField definition,

            @Setting(tag = "field_null_if", label = "Null if", help = "A text that stands for no value.")
            String nullIf,

            @Setting(
                    tag = "set_empty_string",
                    label = "Set empty string",
                    help = "Gives the empty text in every row, whatever the cells hold.")
            boolean emptyString) {}

    public record Line(
            @Setting(tag = "item", label = "Values") List<String> items) {}

    @Override
    public Schema output(StepInputs inputs) {
        return schema();
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return ConversionFindings.ofTargets(schema().fields().stream()
                .map(Field::type)
                .filter(type -> type != ValueType.INTEGER)
                .toList());
    }

    @Override
    public Operator open(StepContext context) {
        Conversions conversions = Conversions.of(context.variables());
        Schema schema = schema();
        return Operator.inOrder((in, out) -> {
            for (int from = 0; from < data.size(); from += context.batchSize()) {
                int firstLine = from + 1;
                List<Line> lines = data.subList(from, Math.min(data.size(), from + context.batchSize()));
                RowErrors errors = new RowErrors().placedBy(row -> "Row " + (firstLine + row) + " of the grid");
                Column[] columns = namedFields()
                        .mapToObj(index -> read(index, lines, conversions, errors))
                        .toArray(Column[]::new);
                out.emit(new Batch(Schema.EMPTY, lines.size()), new Batch(schema, lines.size(), columns), errors);
            }
        });
    }

    private Schema schema() {
        return Schema.EMPTY.plus(namedFields()
                .mapToObj(index -> fields.get(index).definition().toField())
                .toList());
    }

    private IntStream namedFields() {
        return IntStream.range(0, fields.size())
                .filter(index -> !fields.get(index).definition().name().isEmpty());
    }

    private Column read(int index, List<Line> lines, Conversions conversions, RowErrors errors) {
        GridField field = fields.get(index);
        ColumnBuilder.Texts cells = new ColumnBuilder.Texts(lines.size());
        for (Line line : lines) {
            String cell = index < line.items().size() ? line.items().get(index) : "";
            cells.add(field.emptyString() ? "" : cell.isEmpty() ? null : cell);
        }
        return conversions
                .textInput(field.definition().toField(), field.nullIf(), "")
                .convert(cells.build(), errors);
    }
}

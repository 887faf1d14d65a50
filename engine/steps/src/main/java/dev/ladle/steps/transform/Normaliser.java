package dev.ladle.steps.transform;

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
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

@Step(
        id = "Normaliser",
        title = "Row normaliser",
        folder = Folder.TRANSFORM,
        help = "Turns columns into rows: one row for each type that the table names.")
public record Normaliser(
        @Setting(tag = "typefield", label = "Type field", kind = Kind.NEW_FIELD, initial = "typefield", required = true)
        String typeField,

        @Setting(tag = "fields/field", label = "Fields", required = true)
        List<Moved> fields)
        implements StepSettings {

    public record Moved(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "value", label = "Type") String type,

            @Setting(tag = "norm", label = "New field", kind = Kind.NEW_FIELD, required = true)
            String target) {}

    @Override
    public Schema output(StepInputs inputs) {
        return output(inputs.main());
    }

    private Schema output(Schema input) {
        int longest =
                fields.stream().mapToInt(moved -> moved.type().length()).max().orElse(0);
        List<Field> added =
                new ArrayList<>(List.of(Field.of(typeField, ValueType.STRING).withSize(longest, -1)));
        for (String target : targets()) {
            Moved first = fields.stream()
                    .filter(moved -> moved.target().equals(target))
                    .findFirst()
                    .orElseThrow();
            added.add(input.field(first.field()).named(target));
        }
        // The names are made unique before the moved fields go, as in Kettle.
        Schema all = input.plus(added);
        return all.select(IntStream.concat(Arrays.stream(kept(input)), IntStream.range(input.size(), all.size()))
                .toArray());
    }

    private int[] kept(Schema input) {
        List<Integer> moved =
                fields.stream().map(row -> input.require(row.field())).toList();
        return IntStream.range(0, input.size())
                .filter(index -> !moved.contains(index))
                .toArray();
    }

    private List<String> targets() {
        return fields.stream().map(Moved::target).distinct().toList();
    }

    @Override
    public Traits traits() {
        return Traits.ROW_BY_ROW;
    }

    @Override
    public Operator open(StepContext context) {
        List<String> types = fields.stream().map(Moved::type).distinct().toList();
        TextColumn typeNames = TextColumn.of(types.toArray(String[]::new));
        return Operator.rowByRow(input -> {
            Schema output = output(input);
            int[] kept = kept(input);
            Schema passing = input.select(kept);
            List<int[]> sources = targets().stream()
                    .map(target -> sources(input, target, types))
                    .toList();
            return (rows, out) -> {
                int[] owners = new int[rows.size() * types.size()];
                int[] typeOf = new int[owners.length];
                Arrays.setAll(owners, i -> i / types.size());
                Arrays.setAll(typeOf, i -> i % types.size());
                Column[] added = new Column[1 + sources.size()];
                Arrays.setAll(
                        added,
                        i -> i == 0
                                ? typeNames.take(typeOf, typeOf.length)
                                : interleave(
                                        rows,
                                        sources.get(i - 1),
                                        output.field(kept.length + i).type()));
                out.emit(rows.select(passing, kept).take(owners).plus(output, added));
            };
        });
    }

    /** For each type, the field that fills the target, or -1. */
    private int[] sources(Schema input, String target, List<String> types) {
        int[] sources = new int[types.size()];
        Arrays.fill(sources, -1);
        List<Moved> filling =
                fields.stream().filter(moved -> moved.target().equals(target)).toList();
        Field first = input.field(filling.getFirst().field());
        for (Moved moved : filling) {
            if (input.field(moved.field()).type() != first.type()) {
                throw new LadleException("The fields '" + first.name() + "' and '" + moved.field() + "' both go into '"
                        + target + "', but differ in type.");
            }
            if (sources[types.indexOf(moved.type())] >= 0) {
                throw new LadleException("Two fields of type '" + moved.type() + "' go into '" + target + "'.");
            }
            sources[types.indexOf(moved.type())] = input.require(moved.field());
        }
        return sources;
    }

    private static Column interleave(Batch rows, int[] sources, ValueType type) {
        Column[] columns = new Column[sources.length];
        Arrays.setAll(columns, i -> sources[i] < 0 ? Column.repeat(type, null, rows.size()) : rows.column(sources[i]));
        ColumnBuilder values = ColumnBuilder.of(type, rows.size() * sources.length);
        for (int row = 0; row < rows.size(); row++) {
            for (Column column : columns) {
                values.addFrom(column, row);
            }
        }
        return values.build();
    }
}

package dev.ladle.steps.transform;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.convert.KettleWording;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The three tabs of Select values, worked out for one input. Only the conversions cost anything per row. */
final class Selection implements Operator.Mapping {
    private static final String TYPE_DEFAULTS = "KETTLE_COMPATIBILITY_SELECT_VALUES_TYPE_CHANGE_USES_TYPE_DEFAULTS";

    private final boolean skipsMissing;
    private final List<Conversion> conversions = new ArrayList<>();
    private boolean lazyText;
    private Schema output;
    /** Where each output field is in the input. */
    private int[] sources;

    private record Conversion(int index, Converter converter) {}

    Selection(SelectValues settings, Schema input, Variables variables, boolean skipsMissing) {
        this.skipsMissing = skipsMissing;
        this.output = input;
        this.sources = IntStream.range(0, input.size()).toArray();
        if (!settings.selected().isEmpty()) {
            select(present(settings.selected(), SelectValues.Selected::name), settings.addsOthers());
        }
        remove(present(
                settings.removed().stream().map(SelectValues.Removed::name).toList(), name -> name));
        change(present(settings.changes(), MetadataChange::name), variables);
    }

    /** Makes a difference only to what an error hop is told. */
    Selection ofLazyText(boolean lazy) {
        lazyText = lazy;
        return this;
    }

    int[] sources() {
        return sources;
    }

    Schema output() {
        return output;
    }

    @Override
    public Batch apply(Batch rows, RowErrors errors) {
        errors.coded("SELECT001")
                .wordedBy((error, all) -> KettleWording.ofSelectValues(error, all.getFirst(), lazyText));
        Column[] columns = new Column[sources.length];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = rows.stored(sources[i]);
        }
        for (Conversion conversion : conversions) {
            columns[conversion.index] =
                    conversion.converter.convert(rows.column(sources[conversion.index], errors), errors);
        }
        return new Batch(output, rows.size(), columns).at(rows.position());
    }

    private <T> List<T> present(List<T> rows, Function<T, String> name) {
        return rows.stream()
                .filter(row -> !skipsMissing || output.indexOf(name.apply(row)) >= 0)
                .toList();
    }

    private void select(List<SelectValues.Selected> selected, boolean addsOthers) {
        List<Integer> positions = new ArrayList<>();
        List<Field> fields = new ArrayList<>();
        Set<String> names = new TreeSet<>();
        for (SelectValues.Selected row : selected) {
            Field field = output.field(row.name());
            String typed = row.rename().isEmpty() ? row.name() : row.rename();
            if (!names.add(typed)) {
                throw new LadleException("Two selected fields are named '" + typed + "'. Rename one of them.");
            }
            positions.add(output.indexOf(row.name()));
            fields.add(SelectValues.resized(
                    row.rename().isEmpty() ? field : field.named(typed), row.length(), row.precision()));
        }
        if (addsOthers) {
            List<Integer> others = positionsWithout(Set.copyOf(positions))
                    .boxed()
                    .sorted(Comparator.comparing(index -> output.field(index).name()))
                    .toList();
            positions.addAll(others);
            others.forEach(index -> fields.add(output.field(index)));
        }
        sources = positions.stream().mapToInt(Integer::intValue).toArray();
        output = Schema.EMPTY.plus(fields);
    }

    private void remove(List<String> names) {
        int[] removed = FieldLists.distinctPositions(output, names, "removed");
        int[] kept = positionsWithout(Set.copyOf(IntStream.of(removed).boxed().toList()))
                .toArray();
        sources = IntStream.of(kept).map(index -> sources[index]).toArray();
        output = output.select(kept);
    }

    private IntStream positionsWithout(Set<Integer> excluded) {
        return IntStream.range(0, output.size()).filter(index -> !excluded.contains(index));
    }

    private void change(List<MetadataChange> changes, Variables variables) {
        Conversions rules = Conversions.of(variables);
        int[] positions = FieldLists.distinctPositions(
                output, changes.stream().map(MetadataChange::name).toList(), "changed");
        List<Field> fields = new ArrayList<>(output.fields());
        for (int i = 0; i < positions.length; i++) {
            MetadataChange change = changes.get(i);
            Field before = fields.get(positions[i]);
            Field after = change.target(before, variables.isOn(TYPE_DEFAULTS), rules);
            if (after.type() != before.type()) {
                conversions.add(new Conversion(positions[i], rules.converter(change.source(before), after.type())));
            } else if (change.storage() == MetadataChange.Storage.NORMAL
                    || !after.format().mask().equals(before.format().mask())) {
                // Lazy text in the old mask must not reach a step that would write it unread.
                conversions.add(new Conversion(positions[i], (column, errors) -> column));
            }
            fields.set(positions[i], after);
        }
        Schema changed = new Schema(fields);
        for (int position : positions) {
            String name = fields.get(position).name();
            changed = name.equals(output.field(position).name()) ? changed : changed.renamed(position, name);
        }
        output = changed;
    }
}

package dev.ladle.steps.sheets;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The columns that a step writes, bound to the fields of its input.
 *
 * @param indexes the place of each field in the input; none if no rows came
 * @param booleansAsText whether a Boolean is written as Y or N
 */
public record SheetTable(
        List<SheetField> fields, Schema input, List<Integer> indexes, boolean booleansAsText, Conversions conversions) {
    /** With no fields listed, all are written. */
    public static SheetTable of(
            List<SheetField> listed, Schema input, boolean hasRows, boolean booleansAsText, Conversions conversions) {
        if (listed.isEmpty()) {
            List<SheetField> all = input.names().stream()
                    .map(name -> SheetField.plain(name, ""))
                    .toList();
            return new SheetTable(
                    all, input, IntStream.range(0, all.size()).boxed().toList(), booleansAsText, conversions);
        }
        List<Integer> indexes = hasRows
                ? listed.stream().map(field -> input.require(field.name())).toList()
                : List.of();
        return new SheetTable(listed, input, indexes, booleansAsText, conversions);
    }

    ValueType type(int column) {
        return indexes.isEmpty()
                ? ValueType.NONE
                : input.field(indexes.get(column)).type();
    }

    /** Fails on the first value that no cell can hold. */
    List<CellColumn> cells(Batch rows) {
        RowErrors errors = new RowErrors();
        List<CellColumn> cells = new ArrayList<>();
        for (int column = 0; column < fields.size(); column++) {
            boolean asText = fields.get(column).isFormula() || (booleansAsText && type(column) == ValueType.BOOLEAN);
            cells.add(CellColumn.of(rows, indexes.get(column), asText, conversions, errors));
        }
        errors.throwFirst(rows);
        return cells;
    }

    static void requireRoom(long rows, int columns, int mostRows, int mostColumns) {
        if (rows > mostRows) {
            throw new LadleException(
                    "A sheet of this format holds at most " + mostRows + " rows. Set Split every ... rows"
                            + (mostRows < StreamedSheet.MOST_ROWS ? ", or write .xlsx." : "."));
        }
        if (columns > mostColumns) {
            throw new LadleException("A sheet of this format holds at most " + mostColumns + " columns.");
        }
    }
}

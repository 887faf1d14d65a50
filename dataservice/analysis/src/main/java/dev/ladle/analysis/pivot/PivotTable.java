package dev.ladle.analysis.pivot;

import dev.ladle.engine.cube.Level;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The answer to a pivot. On both axes each total follows its parts. */
public final class PivotTable {
    public record Cell(Members row, Members column) {}

    private final Pivot pivot;
    private final List<Members> rows;
    private final List<Members> columns;
    private final Map<Cell, @Nullable Number[]> values;
    private final String sql;

    PivotTable(
            Pivot pivot, List<Members> rows, List<Members> columns, Map<Cell, @Nullable Number[]> values, String sql) {
        this.pivot = pivot;
        this.rows = List.copyOf(rows);
        this.columns = List.copyOf(columns);
        this.values = values;
        this.sql = sql;
    }

    public Pivot pivot() {
        return pivot;
    }

    public List<Members> rows() {
        return rows;
    }

    public List<Members> columns() {
        return columns;
    }

    /** The queries that were run for it. */
    public String sql() {
        return sql;
    }

    /** Null where there are no rows, or only nulls. The measure is an index into {@link Pivot#shownMeasures()}. */
    public @Nullable Number value(Members row, Members column, int measure) {
        @Nullable Number[] cell = values.get(new Cell(row, column));
        return cell == null ? null : cell[measure];
    }

    public boolean isTotal(Members row, Members column) {
        return row.depth() < pivot.rows().size()
                || column.depth() < pivot.columns().size();
    }

    /** One for each level: the members, then "Total" if it is one, then blanks. */
    public static List<String> headings(Members members, List<Level> levels) {
        return Stream.concat(
                        members.labels(levels).stream(),
                        Stream.concat(Stream.of(Labels.TOTAL), Stream.generate(() -> "")))
                .limit(levels.size())
                .toList();
    }
}

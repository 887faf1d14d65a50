package dev.ladle.analysis.report;

import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.step.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a report's table, in order. One query gives the rows, and one for each level of groups their totals. All
 * are sorted alike, and each group's number of rows says where it ends, so nothing is compared or added up here.
 */
final class Bands implements Source<Band>, AutoCloseable {
    private final Terms terms;
    private final Table table;
    private final RowStore rows;
    private final List<Report.Group> groups;
    private final List<Term> keys;

    /** By depth. Each selects the keys down to its own, the number of rows, and the totals. */
    private final List<Cursor> levels = new ArrayList<>();

    /** By depth, for the groups that are open: how many of their rows are still to come. */
    private final long[] left;

    private final Deque<Band> ready = new ArrayDeque<>();
    private @Nullable Cursor details;
    private int depth = -1;

    Bands(Terms terms, Table table, RowStore rows) {
        this.terms = terms;
        this.table = table;
        this.rows = rows;
        this.groups = terms.report().groups();
        this.keys = groups.stream()
                .map(group -> terms.key(group.field(), group.period()))
                .toList();
        this.left = new long[groups.size() + 1];
    }

    /** Asks for the totals of all rows, of which there must be some. Until then there are no bands. */
    void start() {
        left[0] = level(0).advanced().count(0);
        depth = 0;
    }

    /** Rows that are not shown, with values as wide as any that will come: the totals, and each column's extremes. */
    List<Band> widest() {
        List<Band> widest = new ArrayList<>(totals(0));
        int first = 1 + table.totals().size();
        for (int end = 0; end < 2; end++) {
            List<String> cells = table.blankCells();
            List<Integer> numbers = numberValues();
            for (int i = 0; i < numbers.size(); i++) {
                cells.set(firstValueColumn() + numbers.get(i), level(0).text(first + 2 * i + end));
            }
            widest.add(new Band.Row(cells));
        }
        return widest;
    }

    @Override
    public @Nullable Band next() {
        while (ready.isEmpty() && depth >= 0) {
            if (left[depth] <= 0) {
                ready.addAll(totals(depth--));
            } else if (depth < groups.size()) {
                enterGroup();
            } else if (terms.report().summary()) {
                left[depth] = 0;
            } else {
                left[depth]--;
                return detail();
            }
        }
        return ready.poll();
    }

    @Override
    public void close() {
        levels.forEach(Cursor::close);
        if (details != null) {
            details.close();
        }
    }

    private void enterGroup() {
        Cursor group = level(depth + 1).advanced();
        long count = group.count(depth + 1);
        left[depth] -= count;
        if (terms.report().summary() && depth + 1 == groups.size()) {
            List<String> cells = cells(depth + 1, table.totals());
            cells.set(0, group.label(depth));
            ready.add(new Band.Row(cells));
        } else {
            String text = keys.get(depth).caption() + ": " + group.label(depth);
            ready.add(new Band.Heading(depth + 1, text, groups.get(depth).newPage()));
            left[++depth] = count;
        }
    }

    private List<Band> totals(int level) {
        List<Band> lines = new ArrayList<>();
        for (String word :
                table.totals().stream().map(Table.Placed::word).distinct().toList()) {
            String label = level == 0 ? word : word + " for " + level(level).label(level - 1);
            List<Table.Placed> alike = table.totals().stream()
                    .filter(total -> total.word().equals(word))
                    .toList();
            lines.add(new Band.Totals(level, label, cells(level, alike)));
        }
        return lines;
    }

    private List<String> cells(int level, List<Table.Placed> totals) {
        List<String> cells = table.blankCells();
        totals.forEach(total -> cells.set(
                total.column(), level(level).text(level + 1 + table.totals().indexOf(total))));
        return cells;
    }

    private Band detail() {
        if (details == null) {
            List<Term> selected = new ArrayList<>(keys);
            selected.addAll(table.values());
            List<String> order = new ArrayList<>(order(keys.size()));
            for (Report.Shown field : terms.report().fields()) {
                if (field.sort() != Report.Sort.NONE) {
                    order.add(terms.value(field).sql() + (field.sort() == Report.Sort.DESCENDING ? " DESC" : ""));
                }
            }
            details = new Cursor(rows, terms.conversions(), selected, clause("ORDER BY", order));
        }
        details.advanced();
        List<String> cells = table.blankCells();
        for (int i = 0; i < table.values().size(); i++) {
            cells.set(firstValueColumn() + i, details.text(keys.size() + i));
        }
        return new Band.Row(cells);
    }

    private Cursor level(int level) {
        if (level == levels.size()) {
            List<Term> selected = new ArrayList<>(keys.subList(0, level));
            selected.add(Terms.ROWS);
            table.totals().forEach(total -> selected.add(total.term()));
            for (int index : level == 0 ? numberValues() : List.<Integer>of()) {
                Term value = table.values().get(index);
                Stream.of(Aggregate.MINIMUM, Aggregate.MAXIMUM)
                        .forEach(end -> selected.add(new Term(end.sql(value.sql()), "", value.field())));
            }
            List<String> numbers =
                    IntStream.rangeClosed(1, level).mapToObj(String::valueOf).toList();
            levels.add(new Cursor(
                    rows,
                    terms.conversions(),
                    selected,
                    clause("GROUP BY", numbers) + clause("ORDER BY", order(level))));
        }
        return levels.get(level);
    }

    private List<String> order(int keyCount) {
        return IntStream.range(0, keyCount)
                .mapToObj(i -> (i + 1) + (groups.get(i).descending() ? " DESC" : "") + " NULLS LAST")
                .toList();
    }

    private List<Integer> numberValues() {
        return IntStream.range(0, table.values().size())
                .filter(i -> table.values().get(i).field().type().isNumeric())
                .boxed()
                .toList();
    }

    private int firstValueColumn() {
        return table.columns().size() - table.values().size();
    }

    private static String clause(String keyword, List<String> items) {
        return items.isEmpty() ? "" : " " + keyword + " " + String.join(", ", items);
    }
}

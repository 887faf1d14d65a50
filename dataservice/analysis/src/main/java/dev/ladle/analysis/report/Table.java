package dev.ladle.analysis.report;

import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The columns of a report, and where its totals stand.
 *
 * @param values what the last of the columns show of each row; none in a summary
 * @param labelSpan how many columns stand before the first with a total
 */
record Table(List<Heading> columns, List<Term> values, List<Placed> totals, int labelSpan) {
    /** Only text is wrapped, and numbers stand at the right. */
    record Heading(String caption, boolean number, boolean wraps) {
        static Heading of(Term term) {
            ValueType type = term.field().type();
            return new Heading(term.caption(), type.isNumeric(), !type.isNumeric() && !type.isTemporal());
        }
    }

    /** Totals that have the same word share a line. */
    record Placed(Term term, String word, int column) {}

    static Table of(Terms terms) {
        return terms.report().summary() ? summary(terms) : detailed(terms);
    }

    private static Table summary(Terms terms) {
        List<Report.Group> groups = terms.report().groups();
        String caption =
                groups.isEmpty() ? "" : terms.value(groups.getLast().field()).caption();
        List<Heading> columns = new ArrayList<>(List.of(new Heading(caption, false, true)));
        List<Placed> totals = new ArrayList<>();
        for (Report.Total total : terms.report().totals()) {
            Term term = terms.total(total.field(), total.aggregate());
            totals.add(new Placed(term, "Total", columns.size()));
            columns.add(Heading.of(term));
        }
        return new Table(columns, List.of(), totals, 1);
    }

    private static Table detailed(Terms terms) {
        Report report = terms.report();
        List<Report.Shown> shown = new ArrayList<>(
                report.fields().isEmpty()
                        ? terms.input().names().stream().map(Report.Shown::of).toList()
                        : report.fields());
        // A group's heading already gives its value.
        List<Report.Shown> ungrouped = shown.stream()
                .filter(field -> report.groups().stream()
                        .noneMatch(group -> group.period() == Period.VALUE && terms.same(group.field(), field.field())))
                .toList();
        if (!ungrouped.isEmpty()) {
            shown.retainAll(ungrouped);
        }
        for (Report.Total total : report.totals()) {
            if (position(terms, shown, total) < 0) {
                shown.add(terms.shown(total.field()));
            }
        }
        // The labels of the totals need a column before the first total.
        boolean needsLabels =
                shown.isEmpty() || report.totals().stream().anyMatch(total -> position(terms, shown, total) == 0);
        int added = needsLabels ? 1 : 0;
        List<Term> values = shown.stream().map(terms::value).toList();
        List<Heading> columns = new ArrayList<>(Collections.nCopies(added, new Heading("", false, true)));
        values.forEach(value -> columns.add(Heading.of(value)));
        List<Placed> totals = report.totals().stream()
                .map(total -> new Placed(
                        terms.total(total.field(), total.aggregate()),
                        total.aggregate().word(),
                        added + position(terms, shown, total)))
                .toList();
        return new Table(
                columns,
                values,
                totals,
                totals.stream().mapToInt(Placed::column).min().orElse(1));
    }

    private static int position(Terms terms, List<Report.Shown> shown, Report.Total total) {
        return IntStream.range(0, shown.size())
                .filter(i -> terms.same(shown.get(i).field(), total.field()))
                .findFirst()
                .orElse(-1);
    }

    List<String> blankCells() {
        return new ArrayList<>(Collections.nCopies(columns.size(), ""));
    }
}

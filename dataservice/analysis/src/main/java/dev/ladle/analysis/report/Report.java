package dev.ladle.analysis.report;

import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;
import java.util.ArrayList;
import java.util.List;

/** What a report shows and how. It is the settings of {@link ReportOutput}, which the wizard edits too. */
public record Report(
        @Setting(tag = "title", label = "Title", kind = Kind.VARIABLE_TEXT, tab = "Fields")
        String title,

        @Setting(tag = "fields/field", label = "Fields", help = "Without any, the report shows all fields.")
        List<Shown> fields,

        @Setting(tag = "groups/group", label = "Groups", help = "The outermost comes first.", tab = "Groups")
        List<Group> groups,

        @Setting(tag = "summary", label = "Show only the totals, one line for each group")
        boolean summary,

        @Setting(tag = "totals/total", label = "Totals", help = "For each group, and for all rows.", tab = "Totals")
        List<Total> totals,

        @Setting(tag = "chart", label = "Chart", tab = "Chart")
        ReportChart chart,

        @Setting(tag = "page", label = "Page", tab = "Page") PageSetup page) {

    /** Each level is a query of its own. */
    static final int MOST_GROUPS = 6;

    public record Shown(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "caption", label = "Caption") String caption,

            @Setting(
                    tag = "format",
                    label = "Format",
                    suggestions = {"#,##0", "#,##0.00", "0", "0.0%", "yyyy-MM-dd", "d MMM yyyy", "yyyy-MM-dd HH:mm"})
            String mask,

            @Setting(tag = "sort", label = "Sort") Sort sort) {
        public static Shown of(String field) {
            return new Shown(field, "", "", Sort.NONE);
        }
    }

    public record Group(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "by", label = "By") Period period,

            @Setting(tag = "descending", label = "Descending")
            boolean descending,

            @Setting(tag = "new_page", label = "New page") boolean newPage) {}

    public record Total(
            @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
            String field,

            @Setting(tag = "function", label = "Total") Aggregate aggregate) {}

    public enum Sort implements AnnotatedChoice {
        @Option(code = "none", label = "No")
        NONE,
        @Option(code = "ascending", label = "Ascending")
        ASCENDING,
        @Option(code = "descending", label = "Descending")
        DESCENDING
    }

    List<Finding> check() {
        List<Finding> findings = new ArrayList<>(chart.check());
        if (groups.size() > MOST_GROUPS) {
            findings.add(Finding.problem("A report has at most " + MOST_GROUPS + " levels of groups."));
        }
        if (summary && totals.isEmpty()) {
            findings.add(Finding.problem("The report is to show only the totals, but has none."));
        }
        groups.forEach(group -> findings.addAll(group.period().check(group.field())));
        totals.forEach(total -> findings.addAll(total.aggregate().check(total.field())));
        return findings;
    }
}

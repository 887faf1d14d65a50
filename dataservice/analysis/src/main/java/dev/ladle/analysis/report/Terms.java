package dev.ladle.analysis.report;

import dev.ladle.analysis.rows.Sql;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;

/** Finds the SQL, the caption and the format for a field of a report. */
record Terms(Report report, Schema input, Conversions conversions) {
    static final Term ROWS =
            new Term("COUNT(*)", "Rows", Field.of("rows", ValueType.INTEGER).withMask("#,##0"));

    /** Dates without a mask are written so, and leave out a time of midnight. */
    static final String DATE_AND_TIME = "yyyy-MM-dd HH:mm:ss";

    Term value(String name) {
        return value(shown(name));
    }

    Term value(Report.Shown shown) {
        Field field = input.field(shown.field());
        return new Term(
                Sql.field(field.name()),
                shown.caption().isEmpty() ? field.name() : shown.caption(),
                field.withMask(shown.mask().isEmpty() ? usualMask(field) : shown.mask()));
    }

    Term key(String name, Period period) {
        Term value = value(name);
        if (period == Period.VALUE) {
            return value;
        }
        // SQL cuts dates in the machine's zone, so in the field's own they could fall into the period before.
        Field start = Field.of(name, value.field().type()).withMask(period.mask());
        return new Term(period.sql(value.sql()), value.caption(), start);
    }

    Term total(String name, Aggregate aggregate) {
        return total(shown(name), aggregate);
    }

    Term total(Report.Shown shown, Aggregate aggregate) {
        Term value = value(shown);
        Field field = aggregate.counts() ? ROWS.field() : value.field();
        if (aggregate == Aggregate.AVERAGE && (shown.mask().isEmpty() || field.type() == ValueType.INTEGER)) {
            field = field.withMask("#,##0.00");
        }
        String caption = aggregate.word() + (aggregate.counts() ? " of " : " ") + value.caption();
        return new Term(aggregate.sql(value.sql()), caption, field);
    }

    boolean same(String field, String other) {
        return input.require(field) == input.require(other);
    }

    Report.Shown shown(String name) {
        return report.fields().stream()
                .filter(shown -> same(shown.field(), name))
                .findFirst()
                .orElseGet(() -> Report.Shown.of(name));
    }

    /** A number's own mask is for reading it, and may round. Years and keys get no commas, but amounts do. */
    private String usualMask(Field field) {
        return switch (field.type()) {
            case INTEGER ->
                report.totals().stream()
                                .anyMatch(total ->
                                        total.aggregate() == Aggregate.SUM && same(total.field(), field.name()))
                        ? "#,##0"
                        : "0";
            case NUMBER -> "#,##0.00####";
            case BIG_NUMBER -> "#,##0.00" + "#".repeat(36);
            case DATE, TIMESTAMP ->
                field.format().mask().isEmpty() ? DATE_AND_TIME : field.format().mask();
            default -> "";
        };
    }
}

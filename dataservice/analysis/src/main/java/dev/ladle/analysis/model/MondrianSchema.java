package dev.ladle.analysis.model;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.cube.Level;
import dev.ladle.engine.cube.Level.Part;
import dev.ladle.engine.cube.Measure;
import dev.ladle.engine.cube.Model;
import dev.ladle.engine.database.Dialect;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes a model as a Mondrian 3 schema of one cube, whose dimensions all lie in the fact table. */
public final class MondrianSchema {
    private final StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    private final Schema rows;
    private final FactTable table;

    private MondrianSchema(Schema rows, FactTable table) {
        this.rows = rows;
        this.table = table;
    }

    /** Throws if the model does not fit the rows. */
    public static String of(String cube, Model model, Schema rows, FactTable table) {
        List<String> problems = model.requireDistinctNames().problemsIn(rows);
        if (!problems.isEmpty()) {
            throw new LadleException(String.join(" ", problems));
        }
        MondrianSchema schema = new MondrianSchema(rows, table);
        schema.line(0, "<Schema name='%s'>", cube);
        schema.line(1, "<Cube name='%s'>", cube);
        schema.facts(model.levels());
        model.dimensions().forEach(schema::dimension);
        (model.measures().isEmpty() ? List.of(Measure.ROWS) : model.measures()).forEach(schema::measure);
        schema.line(1, "</Cube>");
        schema.line(0, "</Schema>");
        return schema.xml.toString();
    }

    /** Parts of dates are columns of a view: Mondrian sorts by an expression in a way that H2 refuses. */
    private void facts(List<Level> levels) {
        List<Level> parts =
                levels.stream().filter(level -> level.part() != Part.WHOLE).toList();
        if (parts.isEmpty()) {
            line(
                    2,
                    table.schema().isEmpty() ? "<Table name='%s'/>" : "<Table name='%s' schema='%s'/>",
                    table.name(),
                    table.schema());
            return;
        }
        line(2, "<View alias='%s'>", table.name());
        line(3, "<SQL dialect='generic'>%s</SQL>", view(parts, table.dialect()));
        if (table.dialect() == Dialect.STANDARD) {
            line(3, "<SQL dialect='mysql'>%s</SQL>", view(parts, Dialect.MYSQL));
            line(3, "<SQL dialect='mssql'>%s</SQL>", view(parts, Dialect.SQL_SERVER));
        }
        line(2, "</View>");
    }

    private String view(List<Level> parts, Dialect dialect) {
        String name =
                (table.schema().isEmpty() ? "" : dialect.quote(table.schema()) + ".") + dialect.quote(table.name());
        return parts.stream()
                .map(level -> datePart(level, dialect) + " AS " + dialect.quote(column(level)))
                .distinct()
                .collect(Collectors.joining(", ", "SELECT t.*, ", " FROM " + name + " t"));
    }

    private String datePart(Level level, Dialect dialect) {
        String date = "t." + dialect.quote(table.column().apply(level.field()));
        String unit = level.part().code();
        if (dialect == Dialect.SQL_SERVER) {
            return "DATEPART(" + unit + ", " + date + ")";
        }
        // The standard has no quarter, and Oracle keeps to it.
        return dialect == Dialect.ORACLE && level.part() == Part.QUARTER
                ? "CEIL(EXTRACT(MONTH FROM " + date + ") / 3)"
                : "EXTRACT(" + unit + " FROM " + date + ")";
    }

    private String column(Level level) {
        String column = table.column().apply(level.field());
        return level.part() == Part.WHOLE ? column : level.part().label() + " of " + column;
    }

    private void dimension(String name, List<Level> levels) {
        boolean time = levels.stream().allMatch(level -> level.part() != Part.WHOLE);
        line(2, "<Dimension name='%s' type='%s'>", name, time ? "TimeDimension" : "StandardDimension");
        line(3, "<Hierarchy hasAll='true'>");
        levels.forEach(level -> level(level, time));
        line(3, "</Hierarchy>");
        line(2, "</Dimension>");
    }

    private void level(Level level, boolean time) {
        line(
                4,
                "<Level name='%s' column='%s' type='%s' levelType='%s'/>",
                level.title(),
                column(level),
                level.part() == Part.WHOLE ? type(rows.field(level.field()).type()) : "Integer",
                time ? "Time" + level.part().label() + "s" : "Regular");
    }

    private void measure(Measure measure) {
        String aggregator = measure.aggregation().code();
        if (measure.countsRows()) {
            line(2, "<Measure name='%s' aggregator='%s' formatString='#,##0'/>", measure.title(), aggregator);
        } else {
            String format = measure.aggregation().counts() ? "#,##0" : "#,##0.00";
            line(
                    2,
                    "<Measure name='%s' column='%s' aggregator='%s' formatString='%s'/>",
                    measure.title(),
                    table.column().apply(measure.field()),
                    aggregator,
                    format);
        }
    }

    private static String type(ValueType type) {
        return switch (type) {
            case INTEGER, NUMBER, BIG_NUMBER -> "Numeric";
            case BOOLEAN -> "Boolean";
            case DATE, TIMESTAMP -> "Timestamp";
            default -> "String";
        };
    }

    /** Templates quote with apostrophes, to be readable here. */
    private void line(int depth, String template, String... values) {
        Object[] escaped =
                Arrays.stream(values).map(StringEscapeUtils::escapeXml10).toArray();
        xml.append("  ".repeat(depth))
                .append(template.replace('\'', '"').formatted(escaped))
                .append('\n');
    }
}

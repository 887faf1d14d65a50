package dev.ladle.analysis.report;

import dev.ladle.analysis.chart.Chart;
import dev.ladle.analysis.rows.RowStore;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.settings.References;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Source;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.variable.Variables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** What a report says about some rows, for any medium. Its bands are read once, and it has to be closed. */
final class Content implements AutoCloseable {
    static final String NO_ROWS = "There are no rows.";

    private static final int BANDS_MEASURED = 2_000;
    private static final int CHARACTERS_MEASURED = 1_000_000;

    final String title;
    final PageSetup page;
    final Table table;
    final long rowCount;
    final Optional<Chart> chart;

    /** Enough to choose the columns' widths by. */
    final List<Band> sample = new ArrayList<>();

    private final Bands bands;
    private final Deque<Band> ahead = new ArrayDeque<>();
    private final Runnable checkpoint;

    /** The checkpoint is called often, and throws to stop the work. */
    Content(Report report, RowStore rows, Variables variables, Runnable checkpoint) {
        Schema input = rows.count() == 0 ? withNamedFields(rows.schema(), report) : rows.schema();
        Terms terms = new Terms(report, input, Conversions.of(variables));
        for (Finding finding : report.check()) {
            if (finding.canMeet().test(rows.schema())) {
                throw new LadleException(finding.message());
            }
        }
        PageSetup setup = report.page();
        this.title = variables.expand(report.title());
        this.page = new PageSetup(
                setup.paper(), setup.orientation(), variables.expand(setup.header()), variables.expand(setup.footer()));
        this.checkpoint = checkpoint;
        this.table = Table.of(terms);
        this.bands = new Bands(terms, table, rows);
        this.rowCount = rows.count();
        this.chart = rowCount == 0 ? Optional.empty() : report.chart().of(terms, rows);
        try {
            if (rowCount > 0) {
                bands.start();
                sample.addAll(bands.widest());
                readAhead();
            }
        } catch (RuntimeException e) {
            bands.close();
            throw e;
        }
    }

    Source<Band> bands() {
        return () -> {
            checkpoint.run();
            return ahead.isEmpty() ? bands.next() : ahead.remove();
        };
    }

    @Override
    public void close() {
        bands.close();
    }

    /** A query that gives no rows tells no fields, and its report is still wanted. */
    private static Schema withNamedFields(Schema known, Report report) {
        Schema all = known;
        for (String name : References.named(report, Kind.FIELD)) {
            all = all.indexOf(name) < 0 ? all.plus(Field.of(name, ValueType.STRING)) : all;
        }
        return all;
    }

    private void readAhead() {
        long characters = 0;
        for (Band band : bands) {
            ahead.add(band);
            characters += switch (band) {
                case Band.Heading heading -> heading.text().length();
                case Band.Totals totals -> totals.label().length();
                case Band.Row row ->
                    row.cells().stream().mapToLong(String::length).sum();
            };
            if (ahead.size() == BANDS_MEASURED || characters > CHARACTERS_MEASURED) {
                break;
            }
        }
        sample.addAll(ahead);
    }
}

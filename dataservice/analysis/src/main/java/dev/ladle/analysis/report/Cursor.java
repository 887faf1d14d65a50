package dev.ladle.analysis.report;

import dev.ladle.analysis.rows.RowStore;
import dev.ladle.dataservice.Query;
import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The answer to one of a report's queries, a row at a time and as text. */
final class Cursor implements AutoCloseable {
    private static final String MIDNIGHT = " 00:00:00";

    private final List<Term> terms;
    private final Query query;
    private final List<Converter> formatters = new ArrayList<>();
    private final List<TextColumn> texts = new ArrayList<>();
    private @Nullable Batch batch;
    private int row;

    /** The clauses follow FROM, and name the terms by their numbers. */
    Cursor(RowStore rows, Conversions conversions, List<Term> terms, String clauses) {
        this.terms = terms;
        String selected = IntStream.range(0, terms.size())
                .mapToObj(i -> terms.get(i).sql() + " AS \"#" + i + '"')
                .collect(Collectors.joining(", "));
        this.query = rows.execute("SELECT " + selected + " FROM " + RowStore.SOURCE + clauses);
        for (int i = 0; i < terms.size(); i++) {
            Field field = terms.get(i).field().withType(query.schema().field(i).type());
            try {
                formatters.add(field.type() == ValueType.STRING ? (column, _) -> column : conversions.formatter(field));
            } catch (LadleException e) {
                query.close();
                throw new LadleException("Field '" + field.name() + "': " + LadleException.describe(e), e);
            }
        }
    }

    boolean next() {
        row++;
        while (batch == null || row >= batch.size()) {
            batch = query.next();
            if (batch == null) {
                return false;
            }
            row = 0;
            texts.clear();
            RowErrors errors = new RowErrors();
            for (int i = 0; i < formatters.size(); i++) {
                texts.add((TextColumn) formatters.get(i).convert(batch.column(i), errors));
            }
            errors.throwFirst();
        }
        return true;
    }

    /** Moves to a row that another query has counted. */
    Cursor advanced() {
        if (!next()) {
            throw new LadleException("The rows changed while the report was made.");
        }
        return this;
    }

    @Nullable
    Object value(int term) {
        return Objects.requireNonNull(batch).value(term, row);
    }

    long count(int term) {
        return (Long) Objects.requireNonNull(value(term));
    }

    /** Empty for null. */
    String text(int term) {
        String text = texts.get(term).isNull(row) ? "" : texts.get(term).string(row);
        boolean bareDate = text.endsWith(MIDNIGHT)
                && terms.get(term).field().format().mask().equals(Terms.DATE_AND_TIME);
        return bareDate ? text.substring(0, text.length() - MIDNIGHT.length()) : text;
    }

    /** Never blank, since it names something. */
    String label(int term) {
        if (value(term) == null) {
            return "(none)";
        }
        return text(term).isBlank() ? "(empty)" : text(term);
    }

    @Override
    public void close() {
        query.close();
    }
}

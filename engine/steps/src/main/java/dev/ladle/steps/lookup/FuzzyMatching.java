package dev.ladle.steps.lookup;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.function.Expression;
import dev.ladle.engine.function.Functions;
import dev.ladle.engine.function.Similarity;
import dev.ladle.engine.function.TextFunctions;
import dev.ladle.engine.hash.KeptRows;
import dev.ladle.engine.step.Input;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.joins.ReplayedRows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A running Fuzzy match. The lookup rows, which may be on disk, are replayed for each piece of the input, on all cores. */
final class FuzzyMatching {
    /** A piece is about this many comparisons, so that the cores share the work and a stop is heeded soon. */
    private static final long COMPARISONS_A_PIECE = 500_000;

    private static final int FEWEST_ROWS_A_PIECE = 16;
    private static final int DEFAULT_MOST_EDITS = 5;

    // The columns of a candidate. The retrieved fields follow.
    private static final int TEXT = 0;
    private static final int FORM = 1;

    private final FuzzyMatch settings;
    private final Likeness algorithm;
    private final StepContext context;
    private final Conversions conversions;
    private final TextFunctions texts;
    private final double minimum;
    private final double maximum;
    private final ToDoubleBiFunction<String, String> scorer;
    private final String separator;
    private final boolean givesMeasure;
    private final ReplayedRows candidates;

    FuzzyMatching(FuzzyMatch settings, StepContext context) {
        this.settings = settings;
        this.context = context;
        algorithm = settings.algorithm();
        conversions = Conversions.of(context.variables());
        texts = Functions.of(context.variables()).texts();
        minimum = Math.max(0, limit("minimum", settings.minimum(), 0));
        maximum = limit("maximum", settings.maximum(), algorithm.isDistance() ? DEFAULT_MOST_EDITS : 1);
        scorer = algorithm.scorer(Math.max(0, (int) maximum));
        separator = context.expand(settings.separator());
        givesMeasure = settings.givesMeasure(context.variables());
        candidates = new ReplayedRows(context.memory(), context.batchSize());
    }

    private double limit(String what, String setting, int ifEmpty) {
        String text = context.expand(setting).strip();
        if (text.isEmpty() || algorithm.isBySound()) {
            return ifEmpty;
        }
        try {
            double limit = Double.parseDouble(text);
            if (algorithm.isDistance() && limit != Math.rint(limit)) {
                // It is left over from a similarity, and Kettle too passes over it.
                context.log()
                        .minimal(
                                "The " + what + " " + text + " is no whole number of edits, so it is " + ifEmpty + ".");
                return ifEmpty;
            }
            return limit;
        } catch (NumberFormatException e) {
            throw new LadleException("The " + what + " " + RowErrors.quote(text) + " is no number.", e);
        }
    }

    void run(Input in, Output out) {
        Input table = in.from(settings.from());
        List<Field> added = settings.added(table.schema(), context.variables());
        Schema candidate = new Schema(Stream.concat(
                        Stream.of(Field.of("text", ValueType.STRING), Field.of("form", ValueType.STRING)),
                        settings.retrieved().stream().map(value -> value.field(table.schema())))
                .toList());
        long count = 1;
        for (Batch rows : table) {
            candidates.add(candidatesOf(rows, candidate));
            count += rows.size();
        }
        int pieceSize = algorithm.isBySound()
                ? context.batchSize()
                : (int) Math.max(FEWEST_ROWS_A_PIECE, COMPARISONS_A_PIECE / count);
        Schema output = in.schema().plus(added);
        for (Batch rows : in) {
            for (int from = 0; from < rows.size(); from += pieceSize) {
                Batch piece = rows.slice(from, Math.min(rows.size(), from + pieceSize))
                        .at(rows.position() + from);
                out.emitLater(emitter -> {
                    RowErrors errors = new RowErrors().coded("FuzzyMatch001");
                    emitter.emit(piece, piece.plus(output, new Search(piece, candidate, errors).results()), errors);
                });
            }
        }
        out.flush();
    }

    private Expression text(Schema schema, String setting) {
        Expression value = Expression.column(schema, context.expand(setting));
        return value.map(ValueType.STRING, conversions.formatter(value.field()));
    }

    private Expression form(Expression text) {
        return algorithm.comparedForm(text, settings.caseSensitive(), texts);
    }

    private Batch candidatesOf(Batch rows, Schema candidate) {
        RowErrors errors = new RowErrors();
        Expression text = text(rows.schema(), settings.lookupField());
        List<Column> columns =
                new ArrayList<>(List.of(text.evaluate(rows, errors), form(text).evaluate(rows, errors)));
        settings.retrieved()
                .forEach(value -> columns.add(rows.column(rows.schema().require(value.name()), errors)));
        errors.throwFirst(rows);
        return new Batch(candidate, rows.size(), columns.toArray(Column[]::new));
    }

    private static String[] strings(Column column) {
        return IntStream.range(0, column.size())
                .mapToObj(((TextColumn) column)::string)
                .toArray(String[]::new);
    }

    /** The matches of one piece of the input. */
    private final class Search {
        private final RowErrors errors;
        private final Column forms;
        private final String[] wanted;
        private final KeptRows best;

        /** NaN while a row has no match. */
        private final double[] scores;

        private final @Nullable StringBuilder[] lists;

        Search(Batch rows, Schema candidate, RowErrors errors) {
            this.errors = errors;
            forms = form(text(rows.schema(), settings.field())).evaluate(rows, errors);
            wanted = strings(forms);
            scores = new double[rows.size()];
            Arrays.fill(scores, Double.NaN);
            lists = new StringBuilder[rows.size()];
            best = new KeptRows(candidate, IntStream.range(0, candidate.size()).toArray());
            Batch none = new BatchBuilder(candidate, 0).build().take(new int[] {-1});
            for (int row = 0; row < rows.size(); row++) {
                best.put(row, none, 0);
            }
        }

        Column[] results() {
            for (Batch batch : candidates.read()) {
                if (algorithm.isBySound()) {
                    findSounds(batch);
                } else {
                    String[] offered = strings(batch.stored(FORM));
                    for (int row = 0; row < wanted.length; row++) {
                        if (!forms.isNull(row)) {
                            compare(row, offered, batch);
                        }
                    }
                }
            }
            return settings.listsMatches() ? new Column[] {listed()} : closest();
        }

        private void findSounds(Batch batch) {
            String[] offered = strings(batch.stored(FORM));
            Map<String, Integer> firsts = new HashMap<>();
            for (int i = 0; i < offered.length; i++) {
                firsts.putIfAbsent(offered[i], i);
            }
            for (int row = 0; row < wanted.length; row++) {
                Integer match = firsts.get(wanted[row]);
                if (match != null && !forms.isNull(row) && Double.isNaN(scores[row])) {
                    scores[row] = 1;
                    best.put(row, batch, match);
                }
            }
        }

        private void compare(int row, String[] offered, Batch batch) {
            for (int i = 0; i < offered.length; i++) {
                if (Similarity.areTooLong(offered[i], wanted[row])) {
                    errors.add(row, settings.field(), RowErrors.quote(wanted[row]) + " " + Similarity.TOO_LONG);
                    return;
                }
                double score = scorer.applyAsDouble(offered[i], wanted[row]);
                if (score < minimum || score > maximum) {
                    continue;
                }
                if (settings.listsMatches()) {
                    list(row, ((TextColumn) batch.stored(TEXT)).string(i));
                } else if (isBetter(score, scores[row])) {
                    scores[row] = score;
                    best.put(row, batch, i);
                }
            }
        }

        /** A text with nothing in common is never the closest. */
        private boolean isBetter(double score, double soFar) {
            return algorithm.isDistance()
                    ? (Double.isNaN(soFar) || score < soFar)
                    : score > (Double.isNaN(soFar) ? 0 : soFar);
        }

        private void list(int row, String match) {
            StringBuilder list = lists[row];
            lists[row] = list == null
                    ? new StringBuilder(match)
                    : list.append(separator).append(match);
        }

        private Column listed() {
            ColumnBuilder joined = ColumnBuilder.of(ValueType.STRING, lists.length);
            for (StringBuilder list : lists) {
                joined.add(list == null ? null : list.toString());
            }
            return joined.build();
        }

        private Column[] closest() {
            Batch matches = best.take(IntStream.range(0, wanted.length).toArray());
            return IntStream.range(0, matches.schema().size())
                    .filter(column -> column != FORM || givesMeasure)
                    .mapToObj(
                            column -> (column == FORM && !algorithm.isBySound()) ? measures() : matches.stored(column))
                    .toArray(Column[]::new);
        }

        private Column measures() {
            ColumnBuilder measures = ColumnBuilder.of(algorithm.measure(), scores.length);
            for (double score : scores) {
                if (Double.isNaN(score)) {
                    measures.addNull();
                } else if (algorithm.isDistance()) {
                    measures.add((long) score);
                } else {
                    measures.add(score);
                }
            }
            return measures.build();
        }
    }
}

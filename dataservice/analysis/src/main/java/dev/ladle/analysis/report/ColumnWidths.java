package dev.ladle.analysis.report;

import static dev.ladle.analysis.report.Look.USUAL_SIZE;

import dev.ladle.analysis.report.print.Style;
import dev.ladle.engine.LadleException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Shares out a page's width by what the columns hold. Text wraps before anything else gives way, and then the type shrinks. */
final class ColumnWidths {
    private static final double LEAST_SIZE = 5.5;

    /** A word that is longer may be broken. At the usual size, like all lengths here. */
    private static final double LONGEST_WORD = 100;

    private static final double LONGEST_WORD_IF_TIGHT = 36;

    /** A text that is longer wraps whatever the page, so the rest need not be measured. */
    private static final int CHARACTERS_MEASURED = 400;

    private final Table table;
    private final Look look;

    /** At which nothing wraps, no word is broken, and no number or date is. */
    private final double[] natural;

    private final double[] word;
    private final double[] rigid;

    /** The size of the type, and each column's width with its padding. */
    record Fit(Look look, List<Double> widths) {
        double left(int column) {
            double left = 0;
            for (int i = 0; i < column; i++) {
                left += widths.get(i);
            }
            return left;
        }
    }

    ColumnWidths(Content content, Look usual) {
        this.table = content.table;
        this.look = usual;
        int count = table.columns().size();
        natural = new double[count];
        word = new double[count];
        rigid = new double[count];
        for (int i = 0; i < count; i++) {
            measure(i, table.columns().get(i).caption(), look.caption(), true);
        }
        double label = 0;
        for (Band band : content.sample) {
            switch (band) {
                case Band.Row row -> measure(row.cells(), look.cell());
                case Band.Totals totals -> {
                    measure(totals.cells(), look.total());
                    label = Math.max(label, look.total().width(start(totals.label())));
                }
                case Band.Heading _ -> {}
            }
        }
        makeRoomForLabels(natural, Math.min(label, 2 * LONGEST_WORD));
        makeRoomForLabels(word, Math.min(label, LONGEST_WORD));
    }

    Fit fit(double room) {
        double[] least = least(LONGEST_WORD);
        if (USUAL_SIZE * room / sum(least) < LEAST_SIZE) {
            least = least(LONGEST_WORD_IF_TIGHT);
        }
        double scale = Math.min(1, room / sum(least));
        if (USUAL_SIZE * scale < LEAST_SIZE) {
            throw new LadleException("The " + least.length
                    + " columns do not fit the page. Choose fewer fields, landscape or larger paper, or save as HTML.");
        }
        // The widest columns give way first, so that short texts stay on one line.
        double fitting = 0;
        double tooWide = room / scale;
        while (tooWide - fitting > 0.01) {
            double middle = (fitting + tooWide) / 2;
            if (sum(capped(least, middle)) <= room / scale) {
                fitting = middle;
            } else {
                tooWide = middle;
            }
        }
        double[] widths = capped(least, fitting);
        double stretch = room / sum(widths);
        return new Fit(
                look.sized(USUAL_SIZE * scale),
                Arrays.stream(widths).mapToObj(width -> width * stretch).toList());
    }

    private void measure(List<String> cells, Style style) {
        for (int i = 0; i < cells.size(); i++) {
            measure(i, start(cells.get(i)), style, table.columns().get(i).wraps());
        }
    }

    private void measure(int column, String text, Style style, boolean wraps) {
        double width = style.width(text);
        natural[column] = Math.max(natural[column], width);
        if (!wraps) {
            rigid[column] = Math.max(rigid[column], Math.min(width, 2 * LONGEST_WORD));
        } else if (width > word[column] && word[column] < LONGEST_WORD) {
            word[column] = Math.max(word[column], style.widestWord(text));
        }
    }

    private void makeRoomForLabels(double[] widths, double label) {
        int last = table.labelSpan() - 1;
        double before = IntStream.range(0, last)
                .mapToDouble(i -> Math.max(widths[i], rigid[i]) + 2 * look.padding())
                .sum();
        widths[last] = Math.max(widths[last], label - before);
    }

    private double[] least(double longestWord) {
        return IntStream.range(0, word.length)
                .mapToDouble(i -> Math.max(rigid[i], Math.min(word[i], longestWord)) + 2 * look.padding())
                .toArray();
    }

    private double[] capped(double[] least, double cap) {
        return IntStream.range(0, least.length)
                .mapToDouble(i -> Math.max(least[i], Math.min(natural[i] + 2 * look.padding(), cap)))
                .toArray();
    }

    private static String start(String text) {
        return text.length() <= CHARACTERS_MEASURED
                ? text
                : text.substring(0, text.offsetByCodePoints(CHARACTERS_MEASURED - 2, 1));
    }

    private static double sum(double[] widths) {
        return Arrays.stream(widths).sum();
    }
}

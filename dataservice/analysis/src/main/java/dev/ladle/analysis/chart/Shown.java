package dev.ladle.analysis.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The part of a chart's values that there is room for, with notes on the rest. A missing value is NaN. */
final class Shown {
    /** A category or a series, and its index in the chart. */
    record Name(int index, String label) {}

    final Chart chart;
    final List<String> notes = new ArrayList<>();
    private List<Name> categories = new ArrayList<>();
    private List<Name> series = new ArrayList<>();
    /** By series, then by category. */
    private double[][] values;

    Shown(Chart chart) {
        this.chart = chart;
        chart.categories().forEach(label -> categories.add(new Name(categories.size(), label)));
        chart.series().forEach(one -> series.add(new Name(series.size(), one.name())));
        values = new double[series.size()][categories.size()];
        int infinite = 0;
        for (int s = 0; s < values.length; s++) {
            for (int c = 0; c < categories.size(); c++) {
                Double value = chart.series().get(s).values().get(c);
                values[s][c] = value != null && Double.isFinite(value) ? value : Double.NaN;
                infinite += value != null && !Double.isFinite(value) ? 1 : 0;
            }
        }
        noteLeftOut(infinite, "value that is not finite", "values that are not finite");
    }

    List<Name> categories() {
        return categories;
    }

    List<Name> series() {
        return series;
    }

    double value(int series, int category) {
        return values[series][category];
    }

    DoubleStream values(int series) {
        return Arrays.stream(values[series]).filter(Double::isFinite);
    }

    DoubleStream values() {
        return Arrays.stream(values).flatMapToDouble(Arrays::stream).filter(Double::isFinite);
    }

    boolean whole() {
        return values().allMatch(value -> value == Math.rint(value));
    }

    boolean stacked() {
        return chart.is(Chart.Trait.STACKED) && (chart.kind() == Chart.Kind.BAR || chart.kind() == Chart.Kind.AREA);
    }

    /** Where a bar or an area starts. Stacked bars pile gains up from zero, and losses down. */
    double base(int series, int category) {
        double base = 0;
        for (int below = 0; stacked() && below < series; below++) {
            double value = values[below][category];
            if (!Double.isNaN(value)
                    && (chart.kind() == Chart.Kind.AREA || (value < 0) == (values[series][category] < 0))) {
                base += value;
            }
        }
        return base;
    }

    /** Where a bar or an area ends. */
    double top(int series, int category) {
        return Math.clamp(base(series, category) + values[series][category], -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    DoubleSummaryStatistics extent() {
        return IntStream.range(0, series.size())
                .boxed()
                .flatMapToDouble(s -> IntStream.range(0, categories.size()).mapToDouble(c -> top(s, c)))
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    Mark mark(int series, int category, Mark.Shape shape) {
        return mark(series, category, shape, "");
    }

    Mark mark(int series, int category, Mark.Shape shape, String more) {
        String text = categories.get(category).label() + "\n" + describe(series, category) + more;
        return new Mark(
                categories.get(category).index(), this.series.get(series).index(), text.strip(), shape);
    }

    String describe(int series, int category) {
        return this.series.get(series).label() + ": " + Figures.full(values[series][category]);
    }

    void noteLeftOut(long count, String one, String several) {
        if (count > 0) {
            notes.add("Left out: " + Figures.count(count) + " " + (count == 1 ? one : several) + ".");
        }
    }

    void keepCategories(IntPredicate wanted) {
        takeCategories(IntStream.range(0, categories.size()).filter(wanted).toArray());
    }

    /** With no "Other", whose size would dwarf the rest; its sum is in the note. */
    void keepLargestCategories(int most) {
        int all = categories.size();
        if (all <= most) {
            return;
        }
        int[] ranked = ranked(all, this::categorySize);
        String rest = chart.is(Chart.Trait.ADDITIVE) && (series.size() == 1 || stacked())
                ? "The rest add up to " + Figures.full(sumFrom(ranked, most, this::categorySum)) + "."
                : "The rest are left out.";
        notes.add("The " + most + " largest of " + Figures.count(all) + " groups. " + rest);
        int[] kept = Arrays.copyOf(ranked, most);
        if (chart.is(Chart.Trait.ORDERED)) {
            Arrays.sort(kept);
        }
        takeCategories(kept);
    }

    void mergeSmallestCategories(int most) {
        transpose();
        limitSeries(most, true, "groups");
        transpose();
    }

    void limitSeries(int most, boolean merge) {
        limitSeries(most, merge, "series");
    }

    void keepFirstSeries(int most) {
        if (series.size() > most) {
            notes.add(
                    most == 1
                            ? "Shows only " + series.getFirst().label() + ", the first of "
                                    + Figures.count(series.size()) + " series."
                            : "The first " + most + " of " + Figures.count(series.size()) + " series.");
            takeSeries(IntStream.range(0, most).toArray());
        }
    }

    private void limitSeries(int most, boolean merge, String noun) {
        int all = series.size();
        if (all <= most) {
            return;
        }
        int[] ranked = ranked(all, s -> values(s).map(Math::abs).sum());
        int[] kept = Arrays.stream(ranked, 0, most).sorted().toArray();
        if (!merge || !chart.is(Chart.Trait.ADDITIVE)) {
            notes.add("The " + most + " largest of " + Figures.count(all) + " " + noun + ". The rest are left out.");
            takeSeries(kept);
            return;
        }
        int named = most - 1;
        double[] other = IntStream.range(0, categories.size())
                .mapToDouble(c -> sumFrom(ranked, named, s -> values[s][c]))
                .toArray();
        notes.add("“Other” adds up the " + Figures.count(all - named) + " smallest of " + Figures.count(all) + " "
                + noun + ".");
        takeSeries(Arrays.stream(ranked, 0, named).sorted().toArray());
        series.add(new Name(Mark.OTHER, "Other"));
        values = Arrays.copyOf(values, most);
        values[named] = other;
    }

    private double categorySize(int category) {
        return across(category).map(Math::abs).sum();
    }

    private double categorySum(int category) {
        return across(category).sum();
    }

    private DoubleStream across(int category) {
        return Arrays.stream(values).mapToDouble(row -> row[category]).filter(Double::isFinite);
    }

    private void takeSeries(int[] kept) {
        series = pick(series, kept);
        values = Arrays.stream(kept).mapToObj(s -> values[s]).toArray(double[][]::new);
    }

    private void takeCategories(int[] kept) {
        categories = pick(categories, kept);
        Arrays.setAll(
                values, s -> Arrays.stream(kept).mapToDouble(c -> values[s][c]).toArray());
    }

    private void transpose() {
        values = IntStream.range(0, categories.size())
                .mapToObj(c -> Arrays.stream(values).mapToDouble(row -> row[c]).toArray())
                .toArray(double[][]::new);
        List<Name> before = series;
        series = categories;
        categories = before;
    }

    private static List<Name> pick(List<Name> names, int[] kept) {
        return Arrays.stream(kept).mapToObj(names::get).collect(Collectors.toCollection(ArrayList::new));
    }

    private static double sumFrom(int[] ranked, int start, IntToDoubleFunction value) {
        return Arrays.stream(ranked, start, ranked.length)
                .mapToDouble(value)
                .filter(Double::isFinite)
                .reduce(Double::sum)
                .orElse(Double.NaN);
    }

    private static int[] ranked(int count, IntToDoubleFunction size) {
        double[] sizes = IntStream.range(0, count).mapToDouble(size).toArray();
        return IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -sizes[i]))
                .mapToInt(i -> i)
                .toArray();
    }
}

package dev.ladle.steps.statistics;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.convert.Conversions;
import dev.ladle.engine.step.Finding;
import dev.ladle.engine.step.Folder;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Operator;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.step.Step;
import dev.ladle.engine.step.StepContext;
import dev.ladle.engine.step.StepInputs;
import dev.ladle.engine.step.StepSettings;
import dev.ladle.engine.step.Traits;
import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Step(
        id = "UnivariateStats",
        title = "Univariate statistics",
        folder = Folder.STATISTICS,
        help =
                "Gives one row with statistics of numeric fields over all rows, under names such as price(mean). Nulls are left out.")
public record UnivariateStats(
        @Setting(tag = "univariate_stats", label = "Fields") List<Subject> subjects) implements StepSettings {

    public record Subject(
            @Setting(tag = "source_field_name", label = "Field", kind = Kind.FIELD, required = true)
            String name,

            @Setting(tag = "N", label = "Count", absent = "Y")
            boolean count,

            @Setting(tag = "mean", label = "Mean", absent = "Y")
            boolean mean,

            @Setting(tag = "stdDev", label = "Deviation", absent = "Y", help = "The standard deviation of a sample.")
            boolean deviation,

            @Setting(tag = "min", label = "Minimum", absent = "Y")
            boolean minimum,

            @Setting(tag = "max", label = "Maximum", absent = "Y")
            boolean maximum,

            @Setting(tag = "median", label = "Median", absent = "Y")
            boolean median,

            @Setting(
                    tag = "percentile",
                    label = "Percentile",
                    help = "As a fraction, such as 0.25. Empty or negative for none.")
            String percentile,

            @Setting(
                    tag = "interpolate",
                    label = "Interpolate",
                    absent = "Y",
                    help = "A median or percentile that falls between two values is weighed by its distance to each.")
            boolean interpolates) {

        /** Negative for none; empty if the setting is no fraction. */
        private OptionalDouble fraction() {
            try {
                double fraction = percentile.isBlank() ? -1 : Double.parseDouble(percentile);
                return fraction <= 1 ? OptionalDouble.of(fraction) : OptionalDouble.empty();
            } catch (NumberFormatException _) {
                return OptionalDouble.empty();
            }
        }

        private List<Statistic> statistics(Locale locale) {
            double fraction = fraction().orElse(-1);
            NumberFormat percent = NumberFormat.getInstance(locale);
            percent.setMaximumFractionDigits(2);
            return Stream.of(
                            new Statistic(count, "N", Summary::count),
                            new Statistic(mean, "mean", Summary::mean),
                            new Statistic(deviation, "stdDev", Summary::deviation),
                            new Statistic(minimum, "min", Summary::minimum),
                            new Statistic(maximum, "max", Summary::maximum),
                            new Statistic(median, "median", summary -> summary.percentile(0.5, interpolates)),
                            new Statistic(
                                    fraction >= 0,
                                    percent.format(fraction * 100) + "th percentile",
                                    summary -> summary.percentile(fraction, interpolates)))
                    .filter(Statistic::wanted)
                    .toList();
        }
    }

    private record Statistic(boolean wanted, String title, Function<Summary, OptionalDouble> value) {}

    @Override
    public Schema output(StepInputs inputs) {
        return results(Conversions.of(inputs.variables()));
    }

    private Schema results(Conversions conversions) {
        return Schema.EMPTY.plus(subjects.stream()
                .flatMap(subject -> subject.statistics(conversions.locale()).stream()
                        .map(statistic ->
                                conversions.newField(subject.name() + "(" + statistic.title() + ")", ValueType.NUMBER)))
                .toList());
    }

    @Override
    public Traits traits() {
        return Traits.IN_ORDER;
    }

    @Override
    public List<Finding> check() {
        return subjects.stream()
                .filter(subject -> subject.fraction().isEmpty())
                .map(subject -> Finding.problem("The percentile " + RowErrors.quote(subject.percentile()) + " of '"
                        + subject.name() + "' is no fraction from 0 to 1."))
                .toList();
    }

    @Override
    public Operator open(StepContext context) {
        if (!check().isEmpty()) {
            throw new LadleException(check().getFirst().message());
        }
        return Operator.inOrder((in, out) -> {
            Conversions conversions = Conversions.of(context.variables());
            List<Summary> summaries = subjects.stream()
                    .map(subject -> new Summary(
                            subject.name(),
                            subject.median() || subject.fraction().orElse(-1) >= 0,
                            context,
                            context.memory().limit() / subjects.size()))
                    .toList();
            for (Batch rows : in) {
                summaries.forEach(summary -> summary.add(rows));
            }
            List<@Nullable Object> row = new ArrayList<>();
            for (int i = 0; i < subjects.size(); i++) {
                try (Summary summary = summaries.get(i)) {
                    for (Statistic statistic : subjects.get(i).statistics(conversions.locale())) {
                        OptionalDouble value = statistic.value().apply(summary);
                        row.add(value.isPresent() ? value.getAsDouble() : null);
                    }
                }
            }
            out.emit(new BatchBuilder(results(conversions), 1).addRow(row).build());
        });
    }
}

package dev.ladle.analysis.chart;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.analysis.chart.Chart.Kind;
import dev.ladle.analysis.chart.Chart.Trait;
import dev.ladle.drawing.Area;
import dev.ladle.drawing.PixelPen;
import dev.ladle.drawing.SvgPen;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ChartTest {
    private static final Area FRAME = new Area(0, 0, 640, 400);
    private static final Chart.Titles TITLES = new Chart.Titles("Sales by region", "Region", "Sales");
    private static final double NULL = Double.NaN;

    @Test
    void everyMarkLiesInTheFrameAndIsFoundAtItsCenter() {
        Random random = new Random(7);
        for (int round = 0; round < 300; round++) {
            Kind kind = List.of(Kind.values()).get(round % Kind.values().length);
            double size = Math.pow(10, random.nextInt(-12, 20));
            Chart chart = random(kind, random.nextInt(40), 1 + random.nextInt(11), size, i -> "g" + i, random);
            Drawn drawn = draw(random.nextBoolean() ? chart.with(Trait.STACKED) : chart);
            for (Mark mark : drawn.marks()) {
                assertThat(FRAME.contains(mark.shape().center()))
                        .as("%s of round %d", mark, round)
                        .isTrue();
            }
            drawn.marks().stream()
                    .limit(3)
                    .map(mark -> mark.shape().center())
                    .forEach(center -> assertThat(
                                    drawn.at(center).orElseThrow().shape().distanceTo(center))
                            .isZero());
        }
    }

    @Test
    void barsAreAsLongAsTheirValuesAndANullHasNone() {
        List<Mark> bars =
                draw(chart(Kind.BAR, Series.of("Sales", 30, NULL, -10))).marks();
        Area gain = ((Mark.Box) bars.get(0).shape()).area();
        Area loss = ((Mark.Box) bars.get(1).shape()).area();
        assertThat(bars).extracting(Mark::text).containsExactly("g0\nSales: 30", "g2\nSales: -10");
        assertThat(gain.height() / loss.height()).isBetween(2.999, 3.001);
        assertThat(gain.bottom() - loss.y()).isBetween(-0.001, 0.001);
    }

    @Test
    void whatHasNoRoomIsSaid() {
        Series ones = Series.of(
                "Sales", IntStream.range(0, 10_000).mapToDouble(_ -> 1).toArray());
        Drawn bars = draw(chart(Kind.BAR, ones).with(Trait.ADDITIVE));
        int kept = bars.marks().size();
        assertThat(bars.notes())
                .containsExactly("The " + kept + " largest of 10,000 groups. The rest add up to "
                        + Figures.count(10_000 - kept) + ".");
        Drawn pie = draw(chart(Kind.PIE, ones).with(Trait.ADDITIVE));
        assertThat(pie.notes()).containsExactly("“Other” adds up the 9,993 smallest of 10,000 groups.");
        assertThat(pie.marks().getLast().text()).isEqualTo("Other\nSales: 9,993 (99.9%)");
        assertThat(draw(chart(Kind.PIE, ones)).notes())
                .containsExactly("The 8 largest of 10,000 groups. The rest are left out.");
        assertThat(draw(chart(Kind.LINE, ones)).marks()).hasSize(10_000);
        assertThat(draw(chart(Kind.PIE, Series.of("Sales", 1, -1, NULL, Double.POSITIVE_INFINITY)))
                        .notes())
                .containsExactly(
                        "Left out: 1 value that is not finite.", "Left out: 3 groups with no value above zero.");
    }

    @Test
    void ticksAreRoundAndDiffer() {
        assertThat(ticks(0, 2_400_000)).containsExactly("0", "0.5M", "1.0M", "1.5M", "2.0M", "2.5M");
        assertThat(ticks(-0.25, 0.1)).containsExactly("-0.3", "-0.2", "-0.1", "0", "0.1");
        assertThat(ticks(1_000_001, 1_000_003)).doesNotHaveDuplicates().contains("1,000,002.0");
        assertThat(Figures.brief(999_999)).isEqualTo("1M");
    }

    @Test
    void labelsStayTextInSvg() {
        Chart chart = new Chart(Kind.BAR, List.of("<b>&"), List.of(Series.of("n", 1)), TITLES);
        assertThat(chart.svg(640, 400, false)).contains(">&lt;b&gt;&amp;</text>");
    }

    /** Leaves a sheet of each kind in target/charts, to be looked at. */
    @Test
    void awkwardValuesAreDrawnAsPng() throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "charts"));
        for (Kind kind : Kind.values()) {
            Random random = new Random(1);
            List<Chart> charts = List.of(
                    random(kind, 6, 3, 2e6, i -> "Region " + i, random),
                    random(
                            kind,
                            9,
                            1,
                            50,
                            i -> "The very long name of a département that goes on and on, no. " + i,
                            random),
                    chart(kind, Series.of("Sales", 0.042)),
                    random(kind, 10_000, 2, 900, i -> "Customer " + i, random).with(Trait.ADDITIVE),
                    random(kind, 24, 12, 4e4, i -> (2024 + i / 12) + "-" + (1 + i % 12), random)
                            .with(Trait.ADDITIVE)
                            .with(Trait.STACKED)
                            .with(Trait.ORDERED),
                    chart(kind, Series.of("Sales", 1200, -340, NULL, 5, 0, 999)));
            PixelPen pen = new PixelPen(new Area(0, 0, 1680, 720), 1);
            for (int i = 0; i < charts.size(); i++) {
                Area frame = new Area(i % 3 * 560, Math.floorDiv(i, 3) * 360, 560, 360);
                pen.fill(frame, 0, Palette.of(i % 2 == 1).background());
                charts.get(i).draw(pen, frame, i % 2 == 1);
            }
            Files.write(folder.resolve(kind + ".png"), pen.finish());
        }
        BufferedImage image = ImageIO.read(
                new ByteArrayInputStream(chart(Kind.BAR, Series.of("n", 1)).png(300, 200, false)));
        assertThat(image.getRGB(320, 220) & 0xFFFFFF)
                .isEqualTo(Palette.of(false).series().getFirst().rgb());
    }

    private static List<String> ticks(double low, double high) {
        Scale scale = Scale.covering(Arrays.stream(new double[] {low, high}).summaryStatistics(), false, false, 6);
        return scale.ticks().stream().map(scale::label).toList();
    }

    private static Drawn draw(Chart chart) {
        return chart.draw(new SvgPen(), FRAME, false);
    }

    private static Chart chart(Kind kind, Series series) {
        return new Chart(
                kind,
                IntStream.range(0, series.values().size())
                        .mapToObj(i -> "g" + i)
                        .toList(),
                List.of(series),
                TITLES);
    }

    private static Chart random(
            Kind kind, int groups, int series, double size, IntFunction<String> label, Random random) {
        List<Series> all = IntStream.range(0, series)
                .mapToObj(s -> Series.of(
                        "Product line " + s,
                        IntStream.range(0, groups)
                                .mapToDouble(
                                        _ -> random.nextInt(12) == 0 ? NULL : size * random.nextGaussian(0.5, 0.35))
                                .toArray()))
                .toList();
        return new Chart(kind, IntStream.range(0, groups).mapToObj(label).toList(), all, TITLES);
    }
}

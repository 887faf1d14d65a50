package dev.ladle.analysis.report;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import dev.ladle.engine.value.AnnotatedChoice;
import dev.ladle.engine.value.Option;

/** The paper, and what its margins say. Lengths are in points. */
public record PageSetup(
        @Setting(tag = "size", label = "Paper") Paper paper,
        @Setting(tag = "orientation", label = "Orientation") Orientation orientation,

        @Setting(tag = "header", label = "Header", kind = Kind.VARIABLE_TEXT)
        String header,

        @Setting(
                tag = "footer",
                label = "Footer",
                help = "The page number stands beside it.",
                kind = Kind.VARIABLE_TEXT)
        String footer) {

    static final double MARGIN = 42;

    public enum Paper implements AnnotatedChoice {
        @Option(code = "A4", label = "A4")
        A4(595.28, 841.89),
        @Option(code = "A3", label = "A3")
        A3(841.89, 1190.55),
        @Option(code = "A5", label = "A5")
        A5(419.53, 595.28),
        @Option(code = "letter", label = "Letter")
        LETTER(612, 792),
        @Option(code = "legal", label = "Legal")
        LEGAL(612, 1008);

        private final double shorter;
        private final double longer;

        Paper(double shorter, double longer) {
            this.shorter = shorter;
            this.longer = longer;
        }
    }

    public enum Orientation implements AnnotatedChoice {
        @Option(code = "portrait", label = "Portrait")
        PORTRAIT,
        @Option(code = "landscape", label = "Landscape")
        LANDSCAPE
    }

    double width() {
        return orientation == Orientation.PORTRAIT ? paper.shorter : paper.longer;
    }

    double height() {
        return orientation == Orientation.PORTRAIT ? paper.longer : paper.shorter;
    }

    double textWidth() {
        return width() - 2 * MARGIN;
    }

    double chartHeight() {
        return Math.min(230, height() * 0.36);
    }
}

package dev.ladle.analysis.report.print;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.drawing.Ink;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ReportTextTest {
    @Test
    void wrappedLinesFitAndKeepEveryLetter() {
        Style style = new Style(new Typesetter(false), 9, Ink.WHITE);
        Random random = new Random(3);
        String letters = "aWié9жΩ   \n";
        for (int round = 0; round < 300; round++) {
            String text = random.ints(random.nextInt(200), 0, letters.length())
                    .mapToObj(i -> letters.substring(i, i + 1))
                    .collect(Collectors.joining());
            double width = 20 + random.nextInt(100);
            List<TextLine> lines = style.wrap(text, width);
            assertThat(lines).allSatisfy(line -> assertThat(line.width(9)).isLessThan(width + 0.1));
            assertThat(lines.stream()
                            .flatMap(line -> line.glyphs().stream())
                            .map(Glyph::text)
                            .collect(Collectors.joining()))
                    .isEqualToIgnoringWhitespace(text);
        }
    }
}

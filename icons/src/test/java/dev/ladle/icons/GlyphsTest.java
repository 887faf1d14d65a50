package dev.ladle.icons;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.BoundingBox;
import javafx.scene.shape.SVGPath;
import org.junit.jupiter.api.Test;

class GlyphsTest {
    @Test
    void everyGlyphDrawsSomethingInsideTheGrid() {
        assertThat(Glyphs.names()).isNotEmpty().allSatisfy(name -> {
            SVGPath path = new SVGPath();
            path.setContent(Glyphs.path(name));
            assertThat(path.getLayoutBounds())
                    .as(name)
                    .matches(bounds -> bounds.getWidth() > 0)
                    .matches(new BoundingBox(1, 1, Glyphs.GRID - 2, Glyphs.GRID - 2)::contains);
        });
    }

    @Test
    void anUnknownStepOrFolderGetsThePlaceholder() {
        assertThat(Glyphs.path("NoSuchStep")).isEqualTo(Glyphs.path(Glyphs.UNKNOWN));
        assertThat(Tint.of("Big Data")).isEqualTo(Tint.UNKNOWN);
        assertThat(Tint.of("Input")).isEqualTo(Tint.INPUT);
    }
}

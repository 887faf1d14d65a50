package dev.ladle.plugins.olap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MdxTextTest {
    @Test
    void aClientsValueStaysOneNameTextOrNumber() {
        assertThat(expand("[a]]].[${V}]", "x], [y")).isEqualTo("[a]]].[x]], [y]");
        assertThat(expand("[it's] > ${V}", "1.5")).isEqualTo("[it's] > 1.5");
        assertThat(expand("name = \"${V}\"", "New York")).isEqualTo("name = \"New York\"");
    }

    @Test
    void oneThatCouldBeMoreIsRefused() {
        for (String mdx : List.of("[a].${V}", "-- [\n${V}", "/* [ */ ${V}", "as '[${V}]'", "\"[\" ${V}")) {
            assertThatThrownBy(() -> expand(mdx, "x', Measures.Pay")).as(mdx).hasMessageContaining("square brackets");
        }
    }

    private static String expand(String mdx, String value) {
        return MdxText.of(Variables.NONE.withQueryValues(Map.of("V", value)).expandToParts(mdx));
    }
}

package dev.ladle.designer.variables;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PropertiesTextTest {
    private static final List<String> PIECES = List.of("a", "b", "=", ":", " ", "\\", "#", "\n", "\r\n", "é", "€");

    @Test
    void onlyTheChangedEntriesAreRewritten() {
        PropertiesText file = new PropertiesText("# café \\\r\nA = 1\r\nB:x\\\r\n   y\r\nC=3\r\nTHEIRS=\\u00e9");
        Map<String, String> before = Map.of("A", "1", "B", "xy", "C", "3");
        assertThat(file.changed(before, before)).isEqualTo(file);
        assertThat(file.changed(before, Map.of("A", "c:\\d", "B", "xy", "D", "€"))
                        .text())
                .isEqualTo("# café \\\r\nA = c:\\\\d\r\nB:x\\\r\n   y\r\nTHEIRS=\\u00e9\r\nD=\\u20AC\r\n");
    }

    @Test
    void javaReadsWhatWasEntered() throws IOException {
        Random random = new Random(4);
        for (int round = 0; round < 3000; round++) {
            PropertiesText file = new PropertiesText("a" + text(random, 14) + "b");
            Map<String, String> after = new HashMap<>(file.values());
            after.keySet().removeIf(_ -> random.nextInt(4) == 0);
            after.replaceAll((_, value) -> random.nextBoolean() ? value : text(random, 4));
            after.put("n" + text(random, 3), text(random, 5));
            Properties read = new Properties();
            read.load(new StringReader(file.changed(file.values(), after).text()));
            assertThat(read).as(file.text()).isEqualTo(after);
        }
    }

    private static String text(Random random, int pieces) {
        return random.ints(pieces, 0, PIECES.size()).mapToObj(PIECES::get).collect(Collectors.joining());
    }
}

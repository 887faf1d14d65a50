package dev.ladle.steps.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.steps.Trial;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Holds the reading of a file on several cores equal to that on one, which shares nothing. */
final class SharedFiles {
    private static final Pattern SHARED = Pattern.compile("(\\d+) bytes were read on all cores");

    private SharedFiles() {}

    /** Gives the bytes that were shared. The batch size sets the size of the blocks. */
    static long assertSameOnAllCores(String type, String settings, int batchSize) {
        Trial alone = new Trial(type, settings).on(1, batchSize);
        Trial shared = new Trial(type, settings).on(3, batchSize);
        assertThat(shared.failure()).isEqualTo(alone.failure());
        List<String> expected = alone.rowsSoFar();
        assertThat(shared.rowsSoFar()).isEqualTo(expected);
        Matcher count = SHARED.matcher(shared.log());
        return count.find() ? Long.parseLong(count.group(1)) : 0;
    }

    static String oneOf(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Cuts the text short, or puts something in the place of a few characters. */
    static String damaged(Random random, String text, String... insertions) {
        int at = random.nextInt(text.length() - 3);
        return text.substring(0, at)
                + (random.nextInt(5) == 0 ? "" : oneOf(random, insertions) + text.substring(at + random.nextInt(3)));
    }

    static String options(Random random) {
        return "<rownum>Y</rownum><rownum_field>row</rownum_field><limit>" + oneOf(random, "0", "0", "0", "333")
                + "</limit>";
    }
}

package dev.ladle.engine.convert;

import java.util.Random;

/** Makes nearly valid texts out of valid ones. */
final class Typos {
    private Typos() {}

    /** Half of the time, inserts, replaces or deletes one character. */
    static String maybe(String text, String characters, Random random) {
        if (random.nextBoolean()) {
            return text;
        }
        int at = random.nextInt(text.length() + 1);
        String added =
                random.nextInt(3) == 0 ? "" : String.valueOf(characters.charAt(random.nextInt(characters.length())));
        return text.substring(0, at) + added + text.substring(Math.min(text.length(), at + random.nextInt(2)));
    }
}

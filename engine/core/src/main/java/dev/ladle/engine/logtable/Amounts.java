package dev.ladle.engine.logtable;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import java.math.BigDecimal;
import java.time.Duration;

/** Settings that hold a number with decimals, perhaps through a variable. Blank is zero. */
final class Amounts {
    private Amounts() {}

    static double read(Environment environment, String what, String setting) {
        String text = environment.expand(setting).strip();
        try {
            return text.isEmpty() ? 0 : new BigDecimal(text).doubleValue();
        } catch (NumberFormatException _) {
            throw new LadleException("The " + what + " is '" + text + "', which is not a number.");
        }
    }

    static Duration seconds(Environment environment, String what, String setting) {
        return Duration.ofMillis(Math.round(1000 * read(environment, what, setting)));
    }
}

package dev.ladle.engine.value;

import java.util.List;
import java.util.Locale;

/** Which ends of a text lose their white space. */
public enum Trim implements Choice {
    NONE("0"),
    LEFT("1"),
    RIGHT("2"),
    BOTH("3");

    private final String number;

    Trim(String number) {
        this.number = number;
    }

    @Override
    public String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String label() {
        return name().charAt(0) + code().substring(1);
    }

    @Override
    public List<String> aliases() {
        return List.of(number);
    }

    public boolean left() {
        return this == LEFT || this == BOTH;
    }

    public boolean right() {
        return this == RIGHT || this == BOTH;
    }
}

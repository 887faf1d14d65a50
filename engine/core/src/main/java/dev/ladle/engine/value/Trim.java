package dev.ladle.engine.value;

import java.util.List;

/** Which ends of a text lose their white space. */
public enum Trim implements Choice.Plain {
    NONE("0"),
    LEFT("1"),
    RIGHT("2"),
    BOTH("3");

    private final String number;

    Trim(String number) {
        this.number = number;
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

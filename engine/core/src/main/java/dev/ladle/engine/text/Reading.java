package dev.ladle.engine.text;

import dev.ladle.engine.value.Field;

/** One way to read a field, which {@link FieldGuesser} tries on its samples. */
interface Reading {
    boolean fits(String text);

    Field field(String name);
}

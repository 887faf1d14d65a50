package dev.ladle.jobs.general;

import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;
import java.util.ArrayList;
import java.util.List;

/** Kettle's positional arguments: each has a tag of its own, and a run can read ten. */
public record Arguments(
        @Setting(tag = "argument0", label = "Argument 1", kind = Kind.VARIABLE_TEXT)
        String a1,

        @Setting(tag = "argument1", label = "Argument 2", kind = Kind.VARIABLE_TEXT)
        String a2,

        @Setting(tag = "argument2", label = "Argument 3", kind = Kind.VARIABLE_TEXT)
        String a3,

        @Setting(tag = "argument3", label = "Argument 4", kind = Kind.VARIABLE_TEXT)
        String a4,

        @Setting(tag = "argument4", label = "Argument 5", kind = Kind.VARIABLE_TEXT)
        String a5,

        @Setting(tag = "argument5", label = "Argument 6", kind = Kind.VARIABLE_TEXT)
        String a6,

        @Setting(tag = "argument6", label = "Argument 7", kind = Kind.VARIABLE_TEXT)
        String a7,

        @Setting(tag = "argument7", label = "Argument 8", kind = Kind.VARIABLE_TEXT)
        String a8,

        @Setting(tag = "argument8", label = "Argument 9", kind = Kind.VARIABLE_TEXT)
        String a9,

        @Setting(tag = "argument9", label = "Argument 10", kind = Kind.VARIABLE_TEXT)
        String a10) {

    /** Up to the last that is given. */
    public List<String> expanded(Environment environment) {
        List<String> given = new ArrayList<>(List.of(a1, a2, a3, a4, a5, a6, a7, a8, a9, a10));
        while (!given.isEmpty() && given.getLast().isEmpty()) {
            given.removeLast();
        }
        return given.stream().map(environment::expand).toList();
    }
}

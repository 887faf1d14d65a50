package dev.ladle.steps.statistics;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

public record GroupField(
        @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
        String name) {}

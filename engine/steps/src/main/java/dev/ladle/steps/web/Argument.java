package dev.ladle.steps.web;

import dev.ladle.engine.step.Kind;
import dev.ladle.engine.step.Setting;

/** A row of the tables of HTTP client and HTTP post: a field, and the name that it is sent under. */
public record Argument(
        @Setting(tag = "name", label = "Field", kind = Kind.FIELD, required = true)
        String field,

        @Setting(tag = "parameter", label = "Name", kind = Kind.VARIABLE_TEXT, required = true)
        String name)
        implements RowCalls.FieldValue {}

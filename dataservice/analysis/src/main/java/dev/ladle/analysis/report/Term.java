package dev.ladle.analysis.report;

import dev.ladle.engine.value.Field;

/** Something that a report selects. The field has the mask by which its values are written. */
record Term(String sql, String caption, Field field) {}

package dev.ladle.jdbc;

import java.sql.Timestamp;

/** A column of a result or of a data service. */
final class ResultColumn {
    final String name;
    final ColumnType type;

    /** In digits or characters; 0 if it is not known. */
    final int size;

    /** The digits after the point. */
    final int scale;

    /** The length and precision are Kettle's, which are -1 when they are not set. */
    ResultColumn(String name, ColumnType type, int length, int precision) {
        this.name = name;
        this.type = type;
        this.size = type.hasSlices() ? Math.max(0, length) : type.size;
        if (type == ColumnType.BIG_NUMBER) {
            this.scale = Math.max(0, precision);
        } else {
            this.scale = type.javaClass == Timestamp.class ? type.size - "2024-02-29 13:05:00.".length() : 0;
        }
    }
}

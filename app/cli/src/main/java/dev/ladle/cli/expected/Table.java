package dev.ladle.cli.expected;

import java.util.List;

/** A step's fields and rows. Each value is its JSON text, spelled in one way only, so equal values are equal texts. */
record Table(List<Column> columns, List<List<String>> rows) {
    static final String NULL = "null";

    record Column(String name, String type) {
        @Override
        public String toString() {
            return name + " (" + type + ")";
        }
    }
}

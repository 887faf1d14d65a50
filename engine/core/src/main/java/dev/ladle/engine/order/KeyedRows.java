package dev.ladle.engine.order;

import dev.ladle.engine.value.Batch;

public record KeyedRows(Batch rows, Keys keys) {
    public int size() {
        return rows.size();
    }
}

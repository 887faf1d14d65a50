package dev.ladle.steps.statistics;

import dev.ladle.engine.value.ColumnBuilder;

final class DistinctCount extends SortedValues.Reading {
    DistinctCount(SortedValues distinct) {
        super(distinct);
    }

    @Override
    public boolean result(int group, ColumnBuilder into) {
        long count = 0;
        while (values.advance(group)) {
            count++;
        }
        ((ColumnBuilder.Longs) into).addLong(count);
        return true;
    }
}

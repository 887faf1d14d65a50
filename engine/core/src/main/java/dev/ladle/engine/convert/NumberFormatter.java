package dev.ladle.engine.convert;

import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.Converter;
import dev.ladle.engine.value.DoubleColumn;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.ObjectColumn;
import dev.ladle.engine.value.RowErrors;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import org.jspecify.annotations.Nullable;

/** Integer, Number or BigNumber to text. */
final class NumberFormatter implements Converter {
    private static final int USUAL_BYTES = 8;

    private final Field field;
    private final NumberMask mask;
    private final @Nullable NumberWriter writer;

    NumberFormatter(Field field, NumberMask mask) {
        this.field = field;
        this.mask = mask;
        PlainNumberMask plain = mask.plain();
        this.writer = plain == null ? null : new NumberWriter(plain);
    }

    @Override
    public Column convert(Column column, RowErrors errors) {
        Pass pass = new Pass(column, errors);
        if (writer == null) {
            for (int row = 0; row < column.size(); row++) {
                pass.end(row, NumberWriter.DECLINED);
            }
        } else {
            switch (field.type()) {
                case INTEGER -> pass.integers(writer, (LongColumn) column);
                case NUMBER -> pass.numbers(writer, (DoubleColumn) column);
                default -> pass.bigNumbers(writer, (ObjectColumn) column);
            }
        }
        return pass.text.build();
    }

    /** The formatting of one column. */
    private final class Pass {
        private final Column column;
        private final RowErrors errors;
        private final TextBuffer text;
        private @Nullable DecimalFormat format;

        Pass(Column column, RowErrors errors) {
            this.column = column;
            this.errors = errors;
            this.text = new TextBuffer(
                    column.size(), USUAL_BYTES * column.size() + (writer == null ? 0 : writer.longest()));
        }

        void integers(NumberWriter with, LongColumn longs) {
            long[] values = longs.values();
            for (int row = 0; row < longs.size(); row++) {
                end(
                        row,
                        longs.isNull(row)
                                ? NumberWriter.DECLINED
                                : with.writeInteger(values[row], text.reserve(row, with.longest()), text.used()));
            }
        }

        void numbers(NumberWriter with, DoubleColumn doubles) {
            double[] values = doubles.values();
            for (int row = 0; row < doubles.size(); row++) {
                end(
                        row,
                        doubles.isNull(row)
                                ? NumberWriter.DECLINED
                                : with.writeNumber(values[row], text.reserve(row, with.longest()), text.used()));
            }
        }

        void bigNumbers(NumberWriter with, ObjectColumn objects) {
            for (int row = 0; row < objects.size(); row++) {
                end(
                        row,
                        objects.values()[row] instanceof BigDecimal value
                                ? with.writeBigNumber(value, text.reserve(row, with.longest()), text.used())
                                : NumberWriter.DECLINED);
            }
        }

        void end(int row, int end) {
            if (end == NumberWriter.DECLINED) {
                writeDeclined(row);
            } else {
                text.endRow(row, end);
            }
        }

        private void writeDeclined(int row) {
            if (column.isNull(row)) {
                text.addNull(row);
                return;
            }
            try {
                if (format == null) {
                    format = mask.newFormat();
                }
                text.add(row, format.format(column.value(field.type(), row)));
            } catch (BadValue bad) {
                bad.report(errors, row, field);
                text.addNull(row);
            }
        }
    }
}

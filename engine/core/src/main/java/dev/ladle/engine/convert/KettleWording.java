package dev.ladle.engine.convert;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Mismatch;
import dev.ladle.engine.value.RowError;
import dev.ladle.engine.value.ValueType;
import java.util.List;
import java.util.StringJoiner;

/**
 * What Kettle's steps tell an error hop about text that cannot be converted. Flows search these sentences and cut them
 * apart, so they are kept to the letter.
 */
public final class KettleWording {
    private static final String LAZY = "<binary-string>";

    private KettleWording() {}

    /** Of every bad field of the row. */
    public static RowError ofCsvInput(RowError error, List<Mismatch> mismatches) {
        StringJoiner fields = new StringJoiner(", ");
        StringJoiner messages = new StringJoiner(", ");
        for (Mismatch mismatch : mismatches) {
            fields.add(sizedType(mismatch.field()) + LAZY);
            messages.add(message(mismatch, ValueType.STRING.code()));
        }
        return new RowError(error.row(), fields.toString(), messages.toString(), error.code(), mismatches.size());
    }

    /** Kettle tells in the type whether the text was read with lazy conversion. */
    public static RowError ofSelectValues(RowError error, Mismatch mismatch, boolean lazy) {
        return new RowError(
                error.row(), error.field(), lines(message(mismatch, textType(mismatch) + (lazy ? LAZY : ""))));
    }

    public static RowError ofXmlInput(RowError error, Mismatch mismatch) {
        return new RowError(
                error.row(),
                "",
                "org.pentaho.di.core.exception.KettleValueException: " + message(mismatch, textType(mismatch)));
    }

    private static String message(Mismatch mismatch, String textType) {
        String subject = mismatch.field().name() + " " + textType;
        String couldNot = subject + " : couldn't convert ";
        ValueType type = mismatch.field().type();
        if (type.isTemporal()) {
            return lines(
                    couldNot + "string [" + mismatch.text() + "] to a date using format [" + mismatch.mask()
                            + "] on offset location " + mismatch.offset(),
                    mismatch.text());
        }
        String cause = lines(couldNot + "String to number : non-numeric character found at position "
                + (mismatch.offset() + 1) + " for value [" + mismatch.text() + "]");
        return lines(
                "Unexpected conversion error while converting value [" + subject + "] to " + BadValue.withArticle(type),
                lines(couldNot + (type == ValueType.INTEGER ? "String to Integer" : "String to number "), cause));
    }

    /** How each of Kettle's exceptions frames its message and that of its cause. */
    private static String lines(String... messages) {
        return System.lineSeparator() + String.join(System.lineSeparator(), messages) + System.lineSeparator();
    }

    private static String textType(Mismatch mismatch) {
        return sizedType(mismatch.field().withType(ValueType.STRING));
    }

    private static String sizedType(Field field) {
        ValueType type = field.type();
        if (field.length() <= 0 || !(type.isNumeric() || type == ValueType.STRING)) {
            return type.code();
        }
        boolean hasDecimals = (type == ValueType.NUMBER || type == ValueType.BIG_NUMBER) && field.precision() > 0;
        return type.code() + "(" + field.length() + (hasDecimals ? ", " + field.precision() : "") + ")";
    }
}

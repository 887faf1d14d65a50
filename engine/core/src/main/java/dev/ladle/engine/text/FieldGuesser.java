package dev.ladle.engine.text;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Format;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Guesses a field's type and mask from samples of its text. A guess keeps every digit and leading zero, and what can be
 * read in two ways (01/02/2024; 1,234) stays a String.
 */
public final class FieldGuesser {
    private static final List<String> DAYS =
            List.of("yyyy-MM-dd", "yyyy/MM/dd", "dd/MM/yyyy", "MM/dd/yyyy", "dd-MM-yyyy", "MM-dd-yyyy", "dd.MM.yyyy");
    private static final List<String> TIMES = List.of(
            "",
            " HH:mm",
            " HH:mm:ss",
            " HH:mm:ss.SSS",
            " HH:mm:ss.SSSSSS",
            " HH:mm:ss.SSSSSSSSS",
            "'T'HH:mm:ss",
            "'T'HH:mm:ss.SSS",
            "'T'HH:mm:ssXXX",
            "'T'HH:mm:ss.SSSXXX");
    private static final List<Dates> DATES = DAYS.stream()
            .flatMap(day -> TIMES.stream().map(time -> new Dates(day + time)))
            .toList();

    private final List<Reading> readings = new ArrayList<>();
    private String example = "";
    private boolean hasPadding;

    /** One way to read a field, which is dropped at the first text that it does not fit. */
    private interface Reading {
        boolean fits(String text);

        Field field(String name);
    }

    public FieldGuesser() {
        readings.add(new Flags("Y", "N", -1));
        // A length of 3 or more makes a Boolean come out as a word.
        readings.add(new Flags("true", "false", 5));
        readings.add(new Numbers(".", ",", false));
        readings.add(new Numbers(".", ",", true));
        readings.add(new Numbers(",", ".", false));
        readings.add(new Numbers(",", ".", true));
        readings.addAll(DATES);
    }

    public void add(TextColumn sample) {
        for (int row = 0; row < sample.size() && !readings.isEmpty(); row++) {
            String text = sample.string(row);
            String value = text.strip();
            hasPadding |= value.length() < text.length();
            if (!value.isEmpty()) {
                example = example.isEmpty() ? value : example;
                readings.removeIf(reading -> !reading.fits(value));
            }
        }
    }

    public Field field(String name) {
        return onlyReading().map(reading -> field(name, reading)).orElse(Field.of(name, ValueType.STRING));
    }

    /** The first value that was added. */
    public String example() {
        return example;
    }

    /** The ways to read the samples if there are several that give other values, 1.234 included; else none. */
    public List<Field> rivals(String name) {
        Map<String, Field> byMeaning = new LinkedHashMap<>();
        for (Reading reading : readings) {
            Field field = field(name, reading);
            boolean onlyDigits = reading instanceof Numbers numbers && numbers.isPlain() && numbers.mostDecimals == 0;
            if (onlyDigits || example.isEmpty()) {
                return List.of();
            }
            byMeaning.putIfAbsent(
                    reading instanceof Numbers numbers
                            ? numbers.decimal
                            : field.format().mask(),
                    field);
        }
        return byMeaning.size() > 1 ? List.copyOf(byMeaning.values()) : List.of();
    }

    static boolean isNumberOrDate(String text) {
        return new FieldGuesser()
                .readings.stream().anyMatch(reading -> !(reading instanceof Flags) && reading.fits(text.strip()));
    }

    private Field field(String name, Reading reading) {
        Field field = reading.field(name);
        return hasPadding ? field.withFormat(field.format().withTrim(Trim.BOTH)) : field;
    }

    private Optional<Reading> onlyReading() {
        if (example.isEmpty() || readings.isEmpty()) {
            return Optional.empty();
        }
        Reading first = readings.getFirst();
        boolean certain = readings.size() == 1
                || (first instanceof Numbers numbers
                        && (numbers.isPlain()
                                || readings.stream()
                                        .allMatch(other -> ((Numbers) other).decimal.equals(numbers.decimal))));
        return certain ? Optional.of(first) : Optional.empty();
    }

    private record Flags(String yes, String no, int length) implements Reading {
        @Override
        public boolean fits(String text) {
            return text.equalsIgnoreCase(yes) || text.equalsIgnoreCase(no);
        }

        @Override
        public Field field(String name) {
            return Field.of(name, ValueType.BOOLEAN).withSize(length, -1);
        }
    }

    private static final class Numbers implements Reading {
        private static final int DIGITS_OF_A_LONG = 18;
        private static final int DIGITS_OF_A_DOUBLE = 15;
        private static final int LONGEST = 200;

        private final String decimal;
        private final String grouping;
        private final boolean grouped;
        private final Pattern shape;
        private int mostDigits;
        private int fewestDecimals = Integer.MAX_VALUE;
        private int mostDecimals;

        Numbers(String decimal, String grouping, boolean grouped) {
            this.decimal = decimal;
            this.grouping = grouping;
            this.grouped = grouped;
            String whole = grouped ? "[1-9]\\d{0,2}(?:[" + grouping + "]\\d{3})*" : "[1-9]\\d*";
            shape = Pattern.compile("-?(0|" + whole + ")(?:[" + decimal + "](\\d+))?");
        }

        /** Written as programs write numbers, which is taken at its word. */
        boolean isPlain() {
            return decimal.equals(".") && !grouped;
        }

        @Override
        public boolean fits(String text) {
            Matcher number = shape.matcher(text);
            if (text.length() > LONGEST || !number.matches()) {
                return false;
            }
            int decimals = number.end(2) - number.start(2);
            mostDigits =
                    Math.max(mostDigits, number.group(1).replace(grouping, "").length() + decimals);
            fewestDecimals = Math.min(fewestDecimals, decimals);
            mostDecimals = Math.max(mostDecimals, decimals);
            return true;
        }

        @Override
        public Field field(String name) {
            boolean whole = mostDecimals == 0;
            ValueType type = mostDigits > (whole ? DIGITS_OF_A_LONG : DIGITS_OF_A_DOUBLE)
                    ? ValueType.BIG_NUMBER
                    : whole ? ValueType.INTEGER : ValueType.NUMBER;
            String mask = grouped ? "#,##0" : "0";
            if (type != ValueType.INTEGER) {
                // Rows beyond the sample may have more decimals.
                int spare = Math.max(mostDecimals, DIGITS_OF_A_DOUBLE) - fewestDecimals;
                mask += "." + "0".repeat(fewestDecimals) + "#".repeat(spare);
            }
            return Field.of(name, type).withFormat(Format.NONE.withMask(mask).withSymbols(decimal, grouping, ""));
        }
    }

    private record Dates(String mask, DateTimeFormatter format) implements Reading {
        Dates(String mask) {
            this(
                    mask,
                    DateTimeFormatter.ofPattern(
                                    mask.replace("yyyy", "uuuu")
                                            .replace("MM", "M")
                                            .replace("dd", "d"),
                                    Locale.ROOT)
                            .withResolverStyle(ResolverStyle.STRICT));
        }

        @Override
        public boolean fits(String text) {
            try {
                return format.parse(text, LocalDate::from).getYear() > 0;
            } catch (DateTimeException _) {
                return false;
            }
        }

        @Override
        public Field field(String name) {
            return Field.of(name, mask.contains("SSSS") ? ValueType.TIMESTAMP : ValueType.DATE)
                    .withMask(mask);
        }
    }
}

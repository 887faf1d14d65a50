package dev.ladle.engine.text;

import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.RowErrors;
import dev.ladle.engine.value.TextColumn;
import dev.ladle.engine.value.Trim;
import dev.ladle.engine.value.ValueType;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Guesses a field's type and mask from samples of its text. A guess keeps every digit and leading zero, and what can be
 * read in two ways (01/02/2024; 1,234) stays a String.
 */
public final class FieldGuesser {
    private static final List<String> DAYS = List.of(
            "yyyy-MM-dd",
            "yyyy/MM/dd",
            "dd/MM/yyyy",
            "MM/dd/yyyy",
            "dd-MM-yyyy",
            "MM-dd-yyyy",
            "dd.MM.yyyy",
            "dd MMM yyyy",
            "dd-MMM-yyyy",
            "MMM dd, yyyy");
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

    /** A reading is followed past a few texts that it does not fit, to tell the user about those. */
    private static final int MISFITS_FORGIVEN = 3;

    private static final int FITS_PER_FURTHER_MISFIT = 5;
    private static final int MOST_DOUBTS = 3;
    /** A number with a currency or percent sign, or in full-width digits, that no reading fits. */
    private static final Pattern ADORNED =
            Pattern.compile("-?\\p{Sc}\\h?[-\\d.,]+|-?[\\d.,\\h]+[\\p{Sc}%]|[-－]?[０-９][０-９．，]*");

    private final List<Trial> trials = new ArrayList<>();
    private final String lineWords;
    private String example = "";
    private boolean hasPadding;
    private int values;
    private int indented;

    /** How a reading has fared so far. */
    private static final class Trial {
        final Reading reading;
        int fits;
        int misfits;
        String firstMisfit = "";
        long line;

        Trial(Reading reading) {
            this.reading = reading;
        }

        /** False once the reading has failed too often to be of interest. */
        boolean survives(String text, long place) {
            if (reading.fits(text)) {
                fits++;
            } else if (misfits++ == 0) {
                firstMisfit = text;
                line = place;
            }
            return misfits <= MISFITS_FORGIVEN + fits / FITS_PER_FURTHER_MISFIT;
        }

        String complaint(String lineWords) {
            String usual =
                    reading instanceof NumberReading ? "numbers" : reading instanceof Dates ? "dates" : "Booleans";
            return "of " + RowErrors.quote(firstMisfit) + " " + lineWords + " " + line
                    + (misfits == 1 ? "" : " and " + (misfits - 1) + " more") + "; its other values are " + usual + ".";
        }
    }

    public FieldGuesser() {
        this("on line");
    }

    /** Takes the words that go before the number of a value's line in a {@link #doubt}. */
    public FieldGuesser(String lineWords) {
        this.lineWords = lineWords;
        allReadings().forEach(reading -> trials.add(new Trial(reading)));
    }

    private static List<Reading> allReadings() {
        List<Reading> readings = new ArrayList<>();
        readings.add(new Flags("Y", "N", -1));
        // A length of 3 or more makes a Boolean come out as a word.
        readings.add(new Flags("true", "false", 5));
        readings.addAll(NumberReading.all());
        readings.addAll(DATES);
        return readings;
    }

    /** Takes a value, and the line of the file that it is on. */
    public void add(String text, long line) {
        String value = text.strip();
        hasPadding |= value.length() < text.length();
        if (!value.isEmpty()) {
            example = example.isEmpty() ? value : example;
            values++;
            indented += text.startsWith(" ") ? 1 : 0;
            trials.removeIf(trial -> !trial.survives(value, line));
        }
    }

    void add(TextColumn sample, long[] lines) {
        for (int row = 0; row < sample.size() && !trials.isEmpty(); row++) {
            add(sample.string(row), lines[row]);
        }
    }

    /** Why some of these columns are Strings, although they look like something else. */
    public static Optional<String> doubts(Map<String, FieldGuesser> columns) {
        return summary(columns.entrySet().stream()
                .flatMap(column -> column.getValue().doubt(column.getKey()).stream())
                .toList());
    }

    /** The first few of some doubts, as one text. */
    public static Optional<String> summary(List<String> all) {
        String more = all.size() > MOST_DOUBTS ? " There are " + all.size() + " such fields." : "";
        return all.stream()
                .limit(MOST_DOUBTS)
                .reduce((one, other) -> one + " " + other)
                .map(text -> text + more);
    }

    /** Why the field is a String, if most of its values are not mere text. */
    public Optional<String> doubt(String name) {
        String lead = because(name);
        if (readings().isEmpty()) {
            return trials.stream()
                    .filter(trial -> trial.fits >= trial.misfits)
                    .max(Comparator.comparingInt(trial -> trial.fits))
                    .map(trial -> lead + trial.complaint(lineWords))
                    .or(() -> ADORNED.matcher(example).matches()
                            ? Optional.of(lead + RowErrors.quote(example) + " is not written as a plain number.")
                            : Optional.empty());
        }
        return example.isEmpty() || onlyReading().isPresent() ? Optional.empty() : Optional.of(ambiguity(name));
    }

    /** The doubt of a field that is kept as a String since it has {@link #rivals}. */
    public String ambiguity(String name) {
        return because(name) + RowErrors.quote(example) + " can be read in more than one way.";
    }

    private static String because(String name) {
        return "'" + name + "' is a String because ";
    }

    /** Those that fit every value. */
    private List<Reading> readings() {
        return trials.stream()
                .filter(trial -> trial.misfits == 0)
                .map(trial -> trial.reading)
                .toList();
    }

    public Field field(String name) {
        return onlyReading().map(reading -> field(name, reading)).orElseGet(() -> text(name));
    }

    /** A space before half the values or more is part of the file's layout, as in {@code 1, Ann}. */
    private Field text(String name) {
        Field field = Field.of(name, ValueType.STRING);
        return indented > 1 && 2 * indented >= values
                ? field.withFormat(field.format().withTrim(Trim.LEFT))
                : field;
    }

    /** The first value that was added. */
    public String example() {
        return example;
    }

    /** The ways to read the samples if there are several that give other values, 1.234 included; else none. */
    public List<Field> rivals(String name) {
        Map<String, Field> byMeaning = new LinkedHashMap<>();
        for (Reading reading : readings()) {
            Field field = field(name, reading);
            boolean onlyDigits = reading instanceof NumberReading numbers && numbers.hasOnlyDigits();
            if (onlyDigits || example.isEmpty()) {
                return List.of();
            }
            byMeaning.putIfAbsent(
                    reading instanceof NumberReading numbers
                            ? numbers.decimal()
                            : field.format().mask(),
                    field);
        }
        return byMeaning.size() > 1 ? List.copyOf(byMeaning.values()) : List.of();
    }

    static boolean isNumberOrDate(String text) {
        return allReadings().stream().anyMatch(reading -> !(reading instanceof Flags) && reading.fits(text.strip()));
    }

    private Field field(String name, Reading reading) {
        Field field = reading.field(name);
        return hasPadding ? field.withFormat(field.format().withTrim(Trim.BOTH)) : field;
    }

    private Optional<Reading> onlyReading() {
        List<Reading> readings = readings();
        if (example.isEmpty() || readings.isEmpty()) {
            return Optional.empty();
        }
        Reading first = readings.getFirst();
        boolean certain = readings.size() == 1
                || (first instanceof NumberReading numbers
                        && (numbers.isPlain()
                                || numbers.hasOnlyDigits()
                                || readings.stream()
                                        .allMatch(other -> ((NumberReading) other)
                                                .decimal()
                                                .equals(numbers.decimal()))));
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

    private record Dates(String mask, DateTimeFormatter format) implements Reading {
        Dates(String mask) {
            this(
                    mask,
                    DateTimeFormatter.ofPattern(
                                    mask.replace("yyyy", "uuuu")
                                            .replaceAll("\\bMM\\b", "M")
                                            .replace("dd", "d"),
                                    Locale.getDefault(Locale.Category.FORMAT))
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

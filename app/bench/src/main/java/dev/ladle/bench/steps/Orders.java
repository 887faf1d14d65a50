package dev.ladle.bench.steps;

import dev.ladle.engine.value.Batch;
import dev.ladle.engine.value.Column;
import dev.ladle.engine.value.ColumnBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.LongColumn;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.engine.xml.Element;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Generated rows, with fields chosen by name. */
final class Orders {
    static final String USUAL_FIELDS = "id customer city price placed note";

    private static final List<String> CITIES = List.of("Leeds", "Porto", "San Antonio", "Oslo", "Kuala Lumpur");
    private static final List<String> TOWNS = List.of("Zürich", "Málaga", "Leeds", "São Paulo", "Oslo");
    private static final List<String> WORDS = List.of("leave", "at", "the", "door", "fragile", "gift", "call", "first");
    private static final Instant START = Instant.parse("2020-01-01T00:00:00Z");
    private static final int SECONDS = 5 * 365 * 86_400;
    private static final String SECONDS_MASK = "yyyy-MM-dd HH:mm:ss";
    private static final Column EXTRA =
            LongColumn.of(new Random(1).longs(Trial.BATCH_ROWS, 0, 100_000).toArray());

    private record Kind(ValueType type, String mask, BiFunction<Random, Integer, Object> value) {}

    private Orders() {}

    /** A batch of the named fields, and then of those that the elements give one text each. */
    static Batch of(String names, List<Element> constants) {
        Batch rows = new Batch(Schema.EMPTY, Trial.BATCH_ROWS);
        for (String name : names.split(" ", -1)) {
            rows = plus(rows, name, kind(name));
        }
        for (Element constant : constants) {
            rows = plus(rows, constant.name(), text((_, _) -> constant.text()));
        }
        return rows;
    }

    static Batch widened(Batch rows) {
        return widened(rows, Trial.EXTRA_FIELDS);
    }

    static Batch widened(Batch rows, int count) {
        List<Field> fields = IntStream.range(0, count)
                .mapToObj(i -> Field.of("extra_" + (rows.schema().size() + i), ValueType.INTEGER)
                        .withMask("#"))
                .toList();
        return rows.plus(
                rows.schema().plus(fields), Collections.nCopies(count, EXTRA).toArray(Column[]::new));
    }

    private static Batch plus(Batch rows, String name, Kind kind) {
        Random random = new Random(name.hashCode());
        ColumnBuilder values = ColumnBuilder.of(kind.type, rows.size());
        for (int row = 0; row < rows.size(); row++) {
            values.add(kind.value.apply(random, row));
        }
        return rows.plus(rows.schema().plus(Field.of(name, kind.type).withMask(kind.mask)), values.build());
    }

    private static Kind kind(String name) {
        return switch (name) {
            case "id" -> new Kind(ValueType.INTEGER, "#", (_, row) -> 1_000_000L + row);
            case "customer" -> new Kind(ValueType.INTEGER, "#", (random, _) -> random.nextLong(50_000));
            case "price" -> new Kind(ValueType.NUMBER, "0.00", (random, _) -> random.nextInt(100_000) / 100.0);
            case "amount", "tax" ->
                new Kind(
                        ValueType.BIG_NUMBER,
                        "0.00",
                        (random, _) -> BigDecimal.valueOf(random.nextInt(1, 9_999_999), 2));
            case "placed" -> new Kind(ValueType.DATE, SECONDS_MASK, Orders::time);
            case "logged" -> new Kind(ValueType.DATE, "dd/MMM/yyyy:HH:mm:ss Z", Orders::time);
            case "sent" -> new Kind(ValueType.DATE, "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", Orders::time);
            case "stamp" -> new Kind(ValueType.TIMESTAMP, SECONDS_MASK + ".SSSSSS", Orders::time);
            case "city" -> text((random, _) -> pick(CITIES, random));
            case "town" -> text((random, _) -> pick(TOWNS, random));
            case "note" -> text((random, _) -> words(random, " "));
            case "address" -> text((random, _) -> words(random, random.nextInt(4) == 0 ? ",\n" : " "));
            case "markup" -> text((random, _) -> words(random, random.nextInt(10) == 0 ? " & " : " "));
            // One in a hundred is no number.
            case "count" -> text((random, row) -> row % 100 == 99 ? "n/a" : Integer.toString(random.nextInt(1000)));
            default -> throw new IllegalArgumentException("No field is named " + name);
        };
    }

    private static Kind text(BiFunction<Random, Integer, Object> value) {
        return new Kind(ValueType.STRING, "", value);
    }

    private static Instant time(Random random, int row) {
        return START.plusSeconds(random.nextLong(SECONDS) + row);
    }

    private static String words(Random random, String separator) {
        return String.join(separator, pick(WORDS, random), pick(WORDS, random), pick(WORDS, random));
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}

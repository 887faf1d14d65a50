package dev.ladle.steps.mongo;

import static java.time.temporal.ChronoUnit.MILLIS;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Filterable;
import dev.ladle.engine.step.RowFilter;
import dev.ladle.engine.step.RowFilter.Check;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import dev.ladle.steps.input.MongoDbInput;
import dev.ladle.steps.json.JsonPaths;
import dev.ladle.steps.json.PathSteps;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bson.BsonType;
import org.bson.Document;

/**
 * Query Pushdown into a MongoDB input. The filter is joined to the query, or follows the last stage of a pipeline, from
 * where the server moves it up as far as is safe. It reaches the driver as a document, so values are never parsed.
 */
public final class MongoSlot implements Filterable.Slot {
    public static final String EVERY_ROW = "{_id:{$exists:true}}";

    private static final Pattern WRITES = Pattern.compile("\\$(out|merge)\\b");
    private static final Pattern PICKS_ONLY =
            Pattern.compile("\\s*(\\{(\\s*[\"']?[\\w.]+[\"']?\\s*:\\s*(0|1|true|false)\\s*,?)*\\s*})?\\s*");
    private static final Set<BsonType> NEVER_LISTED =
            EnumSet.of(BsonType.END_OF_DOCUMENT, BsonType.NULL, BsonType.MIN_KEY, BsonType.MAX_KEY);

    private final MongoDbInput settings;
    private final Schema output;
    private final Environment environment;

    /** As {@link Filterable#slot}. */
    public MongoSlot(MongoDbInput settings, String parameter, Schema output, Environment environment) {
        this.settings = settings;
        this.output = output;
        this.environment = environment;
        refuseIf(
                !Filterable.uses(parameter).matcher(settings.query()).find(),
                "The query does not use ${" + parameter + "}.");
        refuseIf(settings.givesJson(), "The step puts out whole documents, not fields.");
        refuseIf(
                settings.isPipeline()
                        && WRITES.matcher(environment.expand(settings.query())).find(),
                "The pipeline writes, and has to see every document.");
        refuseIf(!PICKS_ONLY.matcher(projection()).matches(), "The fields to fetch may be computed.");
    }

    @Override
    public Filterable.Filtered fill(RowFilter filter) {
        Document match = match(filter);
        String json = match.toJson();
        String query = environment.expand(settings.query()).strip();
        String shown = settings.isPipeline()
                ? query.replaceAll("(?s)^\\[(.*)]$", "$1") + ",\n{\"$match\": " + json + "}"
                : "{\"$and\": [" + query + ", " + json + "]}";
        return new Filterable.Filtered(context -> new MongoReading(settings, context, match), shown, List.of());
    }

    private String projection() {
        return settings.isPipeline() ? "" : environment.expand(settings.projection());
    }

    private Document match(RowFilter filter) {
        return switch (filter) {
            case RowFilter.All all ->
                new Document("$and", all.parts().stream().map(this::match).toList());
            case RowFilter.Any any when any.parts().isEmpty() -> new Document("$expr", false);
            case RowFilter.Any any ->
                new Document("$or", any.parts().stream().map(this::match).toList());
            case RowFilter.Test test -> test(test);
        };
    }

    /** The step converts what it finds, such as "5" to 5, so a value of any other type than the field's passes. */
    private Document test(RowFilter.Test test) {
        int index = output.require(test.field())
                - (output.size() - settings.fields().size());
        refuseIf(index < 0, "It is not a field of the documents.");
        String path = path(settings.fields().get(index).path());
        ValueType type = output.field(test.field()).type();
        Set<BsonType> own = ownTypes(type);
        List<Integer> others = EnumSet.allOf(BsonType.class).stream()
                .filter(other -> !own.contains(other) && !NEVER_LISTED.contains(other))
                .map(BsonType::getValue)
                .toList();
        List<Document> choices = new ArrayList<>();
        choices.add(new Document(path, condition(path, type, test.check())));
        choices.add(new Document(path, new Document("$type", others)));
        if (own.contains(BsonType.DOUBLE) && test.check() instanceof RowFilter.Compare) {
            choices.add(new Document(path, Double.NaN));
        }
        return new Document("$or", choices);
    }

    private Document condition(String path, ValueType type, Check check) {
        List<Object> values =
                RowFilter.constants(check).stream().map(MongoSlot::bson).toList();
        boolean collates = type == ValueType.STRING;
        return switch (check) {
            case RowFilter.IsNull isNull when isNull.negated() -> new Document("$ne", null);
            case RowFilter.IsNull _ -> {
                refuseIf(
                        path.contains(".") || !projection().isBlank(),
                        "It may be read as null where the document has a value.");
                yield new Document("$in", Stream.of(null, "").toList());
            }
            case RowFilter.Like like -> {
                refuseIf(like.negated(), "NOT LIKE is not pushed.");
                yield new Document("$regex", firstPiece(like.pattern()));
            }
            case RowFilter.In in when !in.negated() -> new Document("$in", values);
            case RowFilter.In _ when !collates -> new Document("$nin", values);
            case RowFilter.Compare compare
            when !collates ->
                new Document(
                        (compare.comparison().isUpperBound() ? "$lt" : "$gt")
                                + (compare.comparison().isStrict() ? "" : "e"),
                        values.getFirst());
            default -> throw new LadleException("The collection's collation may order or equate texts differently.");
        };
    }

    /** Only the pattern's first stretch of plain text is looked for, which no regular expression can be slow at. */
    private static String firstPiece(String pattern) {
        String piece = pattern.replaceFirst("^[%_]+", "").replaceFirst("(?s)[%_].*", "");
        return (pattern.startsWith(piece) ? "^" : "") + piece.replaceAll("\\p{Punct}", "\\\\$0");
    }

    private String path(String setting) {
        PathSteps path = PathSteps.of(JsonPaths.expand(setting, environment.variables()));
        refuseIf(
                !path.isPlain()
                        || path.steps().isEmpty()
                        || !path.steps().stream()
                                .allMatch(step -> step instanceof String name && name.matches("[^$.][^.]*")),
                "Its path is not made of plain names.");
        return path.steps().stream().map(Object::toString).collect(Collectors.joining("."));
    }

    /** Those that are read into the field without a change. */
    private static Set<BsonType> ownTypes(ValueType type) {
        return switch (type) {
            case STRING -> EnumSet.of(BsonType.STRING);
            case INTEGER -> EnumSet.of(BsonType.INT32, BsonType.INT64);
            case NUMBER, BIG_NUMBER -> EnumSet.of(BsonType.INT32, BsonType.INT64, BsonType.DOUBLE);
            case BOOLEAN -> EnumSet.of(BsonType.BOOLEAN);
            case DATE, TIMESTAMP -> EnumSet.of(BsonType.DATE_TIME);
            default -> throw new LadleException("MongoDB may compare its type differently.");
        };
    }

    private static Object bson(Object value) {
        return switch (value) {
            case BigDecimal number -> number.doubleValue();
            case Instant instant -> {
                refuseIf(!instant.truncatedTo(MILLIS).equals(instant), "MongoDB keeps times in whole milliseconds.");
                yield Date.from(instant);
            }
            default -> value;
        };
    }

    private static void refuseIf(boolean unsafe, String reason) {
        if (unsafe) {
            throw new LadleException(reason);
        }
    }
}

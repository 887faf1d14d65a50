package dev.ladle.dataservice.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ladle.engine.function.Relation;
import dev.ladle.engine.value.Schema;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A random WHERE, with its own evaluation under SQL's rules: 1 is true, 0 is null and -1 is false. */
record RandomCondition(Predicate predicate, Function<List<Object>, Integer> truth, boolean isExact) {
    private static final List<String> PATTERNS =
            List.of("a%", "%b", "_", "%", "A_", "%\\%", "é%", "%[a]%", "5%", "a %", "%.%");
    private static final List<Relation> RELATIONS = List.of(
            Relation.LESS,
            Relation.LESS_OR_EQUAL,
            Relation.EQUAL,
            Relation.NOT_EQUAL,
            Relation.GREATER_OR_EQUAL,
            Relation.GREATER);

    private RandomCondition(Predicate predicate, Function<List<Object>, Integer> truth) {
        this(predicate, truth, !predicate.equals(Predicate.UNKNOWN));
    }

    /** Checks that no scan of a service, pushed down or cached, lacks a matching row. Returns how many were cut short. */
    static int checkScans(Service service, int rounds) {
        Random random = new Random(20_240_229);
        List<List<Object>> all =
                Answer.of(new ServiceReader(), service, Predicate.TRUE).rows();
        ServiceReader reader = new ServiceReader();
        int narrowed = 0;
        for (int round = 0; round < rounds; round++) {
            RandomCondition condition = of(random, service.schema(), all, random.nextInt(3));
            Answer answer = Answer.of(reader, service, condition.predicate);
            assertThat(answer.rows().stream().filter(condition::holds).toList())
                    .as(
                            "%s%n%s",
                            condition.predicate.whenTrue(),
                            answer.scan().explanation().text())
                    .containsExactlyInAnyOrderElementsOf(
                            all.stream().filter(condition::holds).toList());
            if (answer.rows().size() < all.size()) {
                narrowed++;
            } else {
                reader = new ServiceReader();
            }
        }
        return narrowed;
    }

    /** Its constants are mostly values of the rows. */
    static RandomCondition of(Random random, Schema schema, List<List<Object>> rows, int depth) {
        RandomCondition condition;
        if (depth == 0) {
            condition = leaf(random, schema, rows);
        } else {
            RandomCondition left = of(random, schema, rows, depth - 1);
            RandomCondition right = of(random, schema, rows, random.nextInt(depth));
            boolean exact = left.isExact && right.isExact;
            List<Predicate> both = List.of(left.predicate, right.predicate);
            condition = random.nextBoolean()
                    ? new RandomCondition(
                            Predicate.and(both), row -> Math.min(left.truth.apply(row), right.truth.apply(row)), exact)
                    : new RandomCondition(
                            Predicate.or(both), row -> Math.max(left.truth.apply(row), right.truth.apply(row)), exact);
        }
        return random.nextInt(3) == 0
                ? new RandomCondition(
                        Predicate.not(condition.predicate), condition.truth.andThen(truth -> -truth), condition.isExact)
                : condition;
    }

    boolean holds(List<Object> row) {
        return truth.apply(row) > 0;
    }

    private static RandomCondition leaf(Random random, Schema schema, List<List<Object>> rows) {
        int index = random.nextInt(schema.size());
        String field = schema.field(index).name();
        List<Object> constants = new ArrayList<>();
        IntStream.range(0, 2)
                .forEach(_ ->
                        constants.add(near(rows.get(random.nextInt(rows.size())).get(index), random)));
        Object constant = constants.getFirst();
        int kind = random.nextInt(12);
        if (kind == 0) {
            return new RandomCondition(Predicate.UNKNOWN, row -> Math.floorMod(row.hashCode(), 3) - 1);
        }
        if (kind == 1) {
            return new RandomCondition(Predicate.isNull(field), row -> isNull(row.get(index)) ? 1 : -1);
        }
        if (kind < 4) {
            return new RandomCondition(
                    Predicate.in(field, constants),
                    row -> constants.stream()
                            .mapToInt(each -> compare(row.get(index), Relation.EQUAL, each))
                            .max()
                            .orElseThrow());
        }
        if (kind < 6 && constant instanceof String) {
            String pattern = PATTERNS.get(random.nextInt(PATTERNS.size()));
            String regex = Arrays.stream(pattern.split("", -1))
                    .map(each -> Map.of("%", ".*", "_", ".").getOrDefault(each, Pattern.quote(each)))
                    .collect(Collectors.joining());
            return new RandomCondition(
                    Predicate.like(field, pattern),
                    row -> isNull(row.get(index))
                            ? 0
                            : row.get(index).toString().matches(regex) ? 1 : -1);
        }
        Relation relation = RELATIONS.get(random.nextInt(RELATIONS.size()));
        return new RandomCondition(
                Predicate.compare(field, relation, constant), row -> compare(row.get(index), relation, constant));
    }

    private static Object near(Object value, Random random) {
        return random.nextInt(4) > 0
                ? value
                : switch (value) {
                    case Long whole -> BigDecimal.valueOf(whole).add(new BigDecimal("0.5"));
                    case Instant instant -> instant.plusSeconds(3600);
                    case null, default -> value;
                };
    }

    private static boolean isNull(Object value) {
        return value == null || value.equals("");
    }

    private static int compare(Object value, Relation relation, Object constant) {
        if (isNull(value) || isNull(constant)) {
            return 0;
        }
        int order = switch (value) {
            case Number number -> new BigDecimal(number.toString()).compareTo(new BigDecimal(constant.toString()));
            case Instant instant -> instant.compareTo((Instant) constant);
            default -> value.toString().compareTo(constant.toString());
        };
        boolean holds = switch (relation) {
            case LESS -> order < 0;
            case LESS_OR_EQUAL -> order <= 0;
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case GREATER_OR_EQUAL -> order >= 0;
            case GREATER -> order > 0;
        };
        return holds ? 1 : -1;
    }
}

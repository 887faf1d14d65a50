package dev.ladle.dataservice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes queries that mean the same to Ladle and to SQLite, on tables that have the columns of {@link #COLUMNS}. */
final class RandomQueries {
    static final List<String> TABLES = List.of("a", "b", "c");
    static final String COLUMNS = "i INTEGER, j INTEGER, r REAL, s TEXT";

    private static final List<String> INTEGERS = List.of("0", "1", "2", "3", "5", "7", "-1", "-4");
    /** Sums of these are exact, in any order. */
    private static final List<String> REALS = List.of("0.0", "0.5", "1.0", "2.0", "2.25", "-1.5", "10.75");

    private static final List<String> TEXTS =
            List.of("''", "'a'", "'A'", "'ab'", "'b a'", "' b '", "'it''s'", "'10%'", "'日本'", "'a_b'");
    private static final List<String> RELATIONS = List.of("=", "=", "<>", "<", "<=", ">", ">=");

    private final Random random;
    private final List<String> tables = new ArrayList<>();
    private int aliases;

    private enum Type {
        INTEGER,
        REAL,
        TEXT
    }

    /** If {@code ordered}, the rows have just one right order. */
    record Generated(String sql, boolean ordered) {}

    RandomQueries(Random random) {
        this.random = random;
    }

    String row() {
        return "("
                + join(
                        List.of(Type.INTEGER, Type.INTEGER, Type.REAL, Type.TEXT),
                        type -> chance(20) ? "NULL" : literal(type))
                + ")";
    }

    Generated next() {
        aliases = 0;
        tables.clear();
        tables.addAll(TABLES);
        String sql = "";
        if (chance(10)) {
            sql = "WITH w AS (" + derived() + ") ";
            tables.addAll(List.of("w", "w", "w"));
        }
        List<Type> types =
                Stream.generate(this::type).limit(1 + random.nextInt(3)).toList();
        sql += select(types);
        if (chance(12)) {
            sql += pick(" UNION ", " UNION ALL ", " INTERSECT ", " EXCEPT ") + select(types);
        }
        boolean ordered = chance(40);
        if (ordered) {
            List<Integer> places = new ArrayList<>(
                    IntStream.rangeClosed(1, types.size()).boxed().toList());
            Collections.shuffle(places, random);
            sql += " ORDER BY "
                    + join(
                            places,
                            place -> place + pick("", "", " DESC") + pick("", "", "", " NULLS FIRST", " NULLS LAST"));
            sql += pick("", "", " LIMIT 3", " LIMIT 0", " LIMIT 2, 4", " LIMIT 5 OFFSET 1");
        }
        return new Generated(sql, ordered);
    }

    private String derived() {
        return select(
                        List.of(Type.INTEGER, Type.INTEGER, Type.REAL, Type.TEXT),
                        List.of(" AS i", " AS j", " AS r", " AS s"),
                        false)
                + (chance(20) ? " ORDER BY 1, 2 DESC, 3, 4 LIMIT 6" : "");
    }

    private String select(List<Type> types) {
        return select(types, Collections.nCopies(types.size(), ""), true);
    }

    private String select(List<Type> types, List<String> names, boolean nests) {
        List<String> scope = new ArrayList<>();
        String from = table(scope, nests);
        while (scope.size() < 3 && chance(nests ? 25 : 10)) {
            String kind = pick(" JOIN ", " JOIN ", " LEFT JOIN ", " LEFT JOIN ", " RIGHT JOIN ", " FULL JOIN ");
            from += kind + table(scope, nests) + " ON " + link(scope.subList(0, scope.size() - 1), scope.getLast());
            from += nests && chance(5) ? " AND " + lookup(column(Type.INTEGER, scope), Type.INTEGER) + " > 1" : "";
        }
        String rest = " FROM " + from + (chance(65) ? " WHERE " + condition(scope, 2, nests) : "");
        Function<Type, String> item = type -> value(type, scope, 2, nests);
        if (chance(30)) {
            Type keyType = type();
            String key = chance(70)
                    ? column(keyType, scope)
                    : "COALESCE(" + column(keyType, scope) + ", " + literal(keyType) + ")";
            boolean grouped = chance(75);
            boolean looksUp = nests && grouped && chance(20);
            item = type -> looksUp && type == Type.INTEGER && !key.startsWith("COALESCE")
                    ? lookup(key, keyType)
                    : grouped && type == keyType && chance(60) ? key : aggregate(type, scope);
            rest += !grouped
                    ? ""
                    : " GROUP BY " + key
                            + (chance(30)
                                    ? " HAVING "
                                            + pick(
                                                    "COUNT(*) > "
                                                            + (looksUp && !key.startsWith("COALESCE")
                                                                    ? lookup(key, keyType)
                                                                    : "1"),
                                                    key + " IS NOT NULL",
                                                    aggregate(Type.INTEGER, scope) + " < 4")
                                    : "");
        }
        Iterator<String> name = names.iterator();
        return "SELECT " + pick("", "", "", "", "DISTINCT ") + join(types, item.andThen(value -> value + name.next()))
                + rest;
    }

    private String table(List<String> scope, boolean nests) {
        String table = nests && chance(8) ? "(" + derived() + ")" : pick(tables);
        scope.add("t" + aliases++);
        return table + " " + scope.getLast();
    }

    private String link(List<String> outer, String inner) {
        Type type = type();
        String link = column(type, outer) + " " + (chance(75) ? "=" : pick(RELATIONS)) + " "
                + column(type == Type.REAL && chance(30) ? Type.INTEGER : type, List.of(inner));
        List<String> both = Stream.concat(outer.stream(), Stream.of(inner)).toList();
        return link + (chance(30) ? pick(" AND ", " AND ", " OR ") + condition(both, 0, false) : "");
    }

    private String subquery(List<String> outer, Function<List<String>, String> item) {
        List<String> scope = new ArrayList<>();
        String from = table(scope, false);
        String where = chance(55) ? link(outer, scope.getFirst()) : condition(scope, 1, chance(15));
        if (chance(6)) {
            List<String> both = Stream.concat(outer.stream(), scope.stream()).toList();
            where += " AND " + (chance(40) ? "EXISTS (" + subquery(both, _ -> "1") + ")" : condition(both, 0, false));
        }
        return "SELECT " + item.apply(scope) + " FROM " + from + " WHERE " + where;
    }

    /** Counts the rows of some table that hold a column's value. */
    private String lookup(String column, Type type) {
        List<String> scope = new ArrayList<>();
        return "(SELECT COUNT(*) FROM " + table(scope, false) + " WHERE " + column(type, scope) + " = " + column + ")";
    }

    private String aggregate(Type type, List<String> scope) {
        String value = value(type, scope, 1, false);
        String distinct = chance(15) ? "DISTINCT " : "";
        String call = switch (type) {
            case INTEGER ->
                pick(
                        "COUNT(*)",
                        "COUNT(" + distinct + column(type(), scope) + ")",
                        "SUM(" + distinct + value + ")",
                        "MAX(" + value + ")");
            case REAL ->
                pick(
                        "SUM(" + distinct + value + ")",
                        "MIN(" + value + ")",
                        "ROUND(AVG(" + distinct + column(Type.INTEGER, scope) + ") * 4) / 4");
            case TEXT -> pick("MIN(", "MAX(") + value + ")";
        };
        return chance(5) && !call.startsWith("ROUND")
                ? call + " FILTER (WHERE " + condition(scope, 0, false) + ")"
                : call;
    }

    private String condition(List<String> scope, int depth, boolean nests) {
        Type type = type();
        Supplier<String> inner = () -> condition(scope, depth - 1, nests);
        Supplier<String> value = () -> chance(70) ? column(type, scope) : value(type, scope, depth, nests);
        String not = pick(" ", " ", " NOT ");
        if (depth > 0 && chance(40)) {
            return (chance(25) ? "NOT (" : "(") + inner.get() + pick(" AND ", " OR ") + inner.get() + ")";
        }
        if (nests && chance(depth == 0 ? 40 : 20)) {
            return chance(50)
                    ? not + "EXISTS (" + subquery(scope, _ -> "1") + ")"
                    : value(type, scope, depth, false) + not + "IN ("
                            + subquery(scope, own -> value(type, own, 1, false)) + ")";
        }
        return switch (random.nextInt(9)) {
            case 0 -> value.get() + " IS" + not + "NULL";
            case 1 ->
                value.get() + not + "IN (" + literal(type) + ", "
                        + pick(literal(type), literal(type), "NULL", column(type, scope)) + ")";
            case 2 -> value.get() + not + "BETWEEN " + literal(type) + " AND " + literal(type);
            case 3 ->
                column(Type.TEXT, scope) + not + "LIKE "
                        + pick("'a%'", "'%b%'", "'_'", "'__'", "'%'", "'a_b'", "'%!%' ESCAPE '!'");
            case 4 ->
                value.get() + " " + pick(pick(RELATIONS), "IS DISTINCT FROM", "IS NOT DISTINCT FROM") + " "
                        + value.get();
            default ->
                value.get() + " " + pick(RELATIONS) + " "
                        + (chance(4) ? "NULL" : literal(type == Type.INTEGER && chance(15) ? Type.REAL : type));
        };
    }

    private String value(Type type, List<String> scope, int depth, boolean nests) {
        if (depth == 0 || chance(50)) {
            return chance(85) ? column(type, scope) : literal(type);
        }
        Function<Type, String> of = other -> value(other, scope, depth - 1, nests);
        Supplier<String> same = () -> of.apply(type);
        if (nests && chance(12)) {
            return chance(80)
                    ? "(" + subquery(scope, own -> anchored(type, own)) + ")"
                    : "(" + subquery(scope, own -> column(type, own)) + " ORDER BY 1 DESC LIMIT 1)";
        }
        return switch (random.nextInt(8)) {
            case 0 ->
                "CASE WHEN " + condition(scope, depth - 1, nests) + " THEN " + same.get()
                        + (chance(70) ? " ELSE " + same.get() : "") + " END";
            case 1 -> pick("COALESCE(", "NULLIF(", "IFNULL(") + same.get() + ", " + same.get() + ")";
            case 2 ->
                chance(50)
                        ? "IIF(" + condition(scope, 0, false) + ", " + same.get() + ", " + pick(same.get(), "NULL")
                                + ")"
                        : "CASE " + column(Type.INTEGER, scope) + " WHEN 1 THEN " + same.get() + " WHEN 2 THEN "
                                + same.get() + " END";
            default -> function(type, of);
        };
    }

    /** An aggregate that reads a column of its own query, so that it belongs to that query. */
    private String anchored(Type type, List<String> scope) {
        return (type == Type.TEXT
                        ? pick("MIN(", "MAX(")
                        : type == Type.REAL ? pick("SUM(", "MIN(") : pick("COUNT(", "SUM(", "MAX("))
                + column(type, scope) + ")";
    }

    private String function(Type type, Function<Type, String> of) {
        String x = of.apply(type);
        String y = of.apply(type);
        String text = of.apply(Type.TEXT);
        String integer = of.apply(Type.INTEGER);
        return switch (type) {
            case INTEGER ->
                pick(
                        "(" + x + pick(" + ", " - ", " * ") + y + ")",
                        "(" + x + pick(" / ", " % ") + "NULLIF(" + y + ", 0))",
                        pick("ABS(", "SIGN(", "-(") + x + ")",
                        "LENGTH(" + text + ")",
                        "INSTR(" + text + ", 'b')",
                        "CAST(" + of.apply(Type.REAL) + " AS INTEGER)");
            case REAL ->
                pick(
                        "(" + x + pick(" + ", " - ", " * ") + pick(y, integer) + ")",
                        "(" + x + " / 2)",
                        pick("ABS(", "ROUND(", "FLOOR(", "CEIL(") + x + ")",
                        "CAST(" + integer + " AS REAL)");
            case TEXT ->
                pick(
                        "(" + x + " || " + pick(y, integer) + ")",
                        pick("UPPER(", "LOWER(", "TRIM(", "LTRIM(", "RTRIM(") + x + ")",
                        "SUBSTR(" + x + ", " + pick("1", "2", "-1", "1, 2", "2, 1", "0, 2") + ")",
                        "REPLACE(" + x + ", 'a', " + y + ")",
                        "CONCAT(" + x + ", " + y + ")",
                        "CAST(" + integer + " AS TEXT)");
        };
    }

    private String column(Type type, List<String> scope) {
        return pick(scope) + "." + (type == Type.INTEGER ? pick("i", "j") : type == Type.REAL ? "r" : "s");
    }

    private String literal(Type type) {
        return pick(type == Type.INTEGER ? INTEGERS : type == Type.REAL ? REALS : TEXTS);
    }

    private Type type() {
        return pick(List.of(Type.INTEGER, Type.INTEGER, Type.REAL, Type.TEXT));
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    private String pick(String... choices) {
        return pick(List.of(choices));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static <T> String join(List<T> items, Function<T, String> text) {
        return items.stream().map(text).collect(Collectors.joining(", "));
    }
}

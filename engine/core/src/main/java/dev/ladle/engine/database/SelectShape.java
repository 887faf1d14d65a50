package dev.ladle.engine.database;

import dev.ladle.engine.LadleException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A SELECT with a place in its WHERE where a filter drops rows and changes nothing else. */
final class SelectShape {
    /** Stands for the filter in the SQL. */
    static final String PLACE = "LADLE_PUSHED_FILTER";

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$]+|\\S");
    private static final Set<String> LIMITS_OR_COMBINES =
            words("LIMIT OFFSET FETCH ROWS GROUP HAVING QUALIFY CONNECT UNION INTERSECT EXCEPT MINUS XOR |");
    private static final Set<String> LIMITS_AFTER_SELECT = words("TOP FIRST SKIP ON");
    private static final Set<String> NUMBERS_ROWS = words("ROWNUM OVER NEXTVAL NEXT @");
    private static final Set<String> AGGREGATES = words(
            "COUNT SUM TOTAL AVG MIN MAX GROUP_CONCAT STRING_AGG JSON_GROUP_ARRAY JSON_GROUP_OBJECT JSON_ARRAYAGG");
    private static final Set<String> BEFORE_PLACE = words("WHERE AND OR");
    private static final Set<String> AFTER_PLACE = words("AND OR ORDER FOR ;");

    private final Dialect dialect;
    private final List<List<Term>> items = new ArrayList<>();

    /** A word, a sign, a quoted text or name, or a bracket with the terms in it. */
    private record Term(String text, boolean isName, List<Term> inner) {
        String upper() {
            return text.toUpperCase(Locale.ROOT);
        }

        /** With the terms in its brackets, but for those of subqueries. */
        Stream<Term> flat() {
            boolean subquery = !inner.isEmpty() && inner.getFirst().upper().equals("SELECT");
            return Stream.concat(
                    Stream.of(this), subquery ? Stream.empty() : inner.stream().flatMap(Term::flat));
        }
    }

    /** @throws LadleException with the reason, if the SQL has another shape */
    SelectShape(String sql, Dialect dialect) {
        this.dialect = dialect;
        List<Term> terms = terms(sql + "\n;", dialect);
        List<String> words = terms.stream().map(Term::upper).toList();
        int select = words.indexOf("SELECT");
        int from = words.indexOf("FROM");
        if (select < 0 || from < select || !isOneStatement(words)) {
            throw new LadleException("The SQL is not a single SELECT.");
        }
        int first = select + (Set.of("DISTINCT", "ALL").contains(words.get(select + 1)) ? 2 : 1);
        refuse(Stream.of(words.get(first)).filter(LIMITS_AFTER_SELECT::contains));
        refuse(words.stream()
                .skip(from)
                .filter(LIMITS_OR_COMBINES::contains)
                .filter(word -> !word.equals("|") || dialect == Dialect.MYSQL));
        refuse(terms.stream().skip(select).flatMap(Term::flat).map(Term::upper).filter(NUMBERS_ROWS::contains));
        refuse(aggregates(terms.subList(first, from)));
        requirePlace(words);
        items.add(new ArrayList<>());
        for (Term term : terms.subList(first, from)) {
            if (term.text.equals(",")) {
                items.add(new ArrayList<>());
            } else {
                items.getLast().add(term);
            }
        }
    }

    /** How the WHERE can name a column of the result; empty if it is computed, or if that is not certain. */
    Optional<String> column(int index, List<String> labels) {
        int[] stars = IntStream.range(0, items.size()).filter(this::isStar).toArray();
        if (stars.length == 0 || index < stars[0]) {
            return index < items.size() ? plain(items.get(index), labels.get(index)) : Optional.empty();
        }
        int afterStars = items.size() - 1 - stars[stars.length - 1];
        int fromEnd = labels.size() - index;
        if (fromEnd <= afterStars) {
            return plain(items.get(items.size() - fromEnd), labels.get(index));
        }
        String label = labels.get(index);
        if (stars.length > 1 || labels.stream().filter(label::equalsIgnoreCase).count() > 1) {
            return Optional.empty();
        }
        List<Term> star = items.get(stars[0]);
        return Optional.of(joined(star.subList(0, star.size() - 1)) + dialect.quote(label));
    }

    private boolean isStar(int item) {
        return !items.get(item).isEmpty() && items.get(item).getLast().text.equals("*");
    }

    /** Of {@code name}, {@code table.name} and either with an alias. */
    private static Optional<String> plain(List<Term> item, String label) {
        int end = 1;
        while (end + 1 < item.size() && item.get(end).text.equals(".") && item.get(end + 1).isName) {
            end += 2;
        }
        if (item.isEmpty() || !item.getFirst().isName) {
            return Optional.empty();
        }
        List<Term> rest = item.subList(end, item.size());
        // "NOT paid" looks like a name and its alias, but is not labelled so.
        boolean aliased = (rest.size() == 1
                        || (rest.size() == 2 && rest.getFirst().upper().equals("AS")))
                && rest.getLast().text.replaceAll("^[\"'`\\[]|[\"'`\\]]$", "").equalsIgnoreCase(label);
        return rest.isEmpty() || aliased ? Optional.of(joined(item.subList(0, end))) : Optional.empty();
    }

    private static String joined(List<Term> terms) {
        return String.join("", terms.stream().map(Term::text).toList());
    }

    private static boolean isOneStatement(List<String> words) {
        return Set.of("SELECT", "WITH").contains(words.getFirst())
                && words.stream().dropWhile(word -> !word.equals(";")).allMatch(";"::equals);
    }

    private static void requirePlace(List<String> words) {
        int where = words.indexOf("WHERE");
        int place = words.indexOf(PLACE);
        List<String> before = where < 0 || place < where ? List.of() : words.subList(where, place);
        if (before.isEmpty()
                || before.contains("ORDER")
                || Collections.frequency(before, "CASE") > Collections.frequency(before, "END")
                || before.lastIndexOf("BETWEEN")
                        > before.subList(0, before.size() - 1).lastIndexOf("AND")
                || !BEFORE_PLACE.contains(before.getLast())
                || !AFTER_PLACE.contains(words.get(place + 1))) {
            throw new LadleException("The parameter is not a condition of its own in the outermost WHERE.");
        }
    }

    /** SQLite and MySQL allow plain columns beside an aggregate. */
    private static Stream<String> aggregates(List<Term> items) {
        List<String> words = items.stream().flatMap(Term::flat).map(Term::upper).toList();
        return IntStream.range(1, words.size())
                .filter(index -> words.get(index).equals("("))
                .mapToObj(index -> words.get(index - 1))
                .filter(AGGREGATES::contains);
    }

    private static void refuse(Stream<String> words) {
        words.findFirst().ifPresent(word -> {
            throw new LadleException("The SQL has " + word + ", so a filter could change the rows that it gives.");
        });
    }

    private static List<Term> terms(String sql, Dialect dialect) {
        Deque<List<Term>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
        for (SqlTokens.Token token : SqlTokens.of(sql, dialect)) {
            switch (token.type()) {
                case CODE -> {
                    for (Matcher word = WORD.matcher(token.text()); word.find(); ) {
                        add(word.group(), open);
                    }
                }
                case TEXT, QUOTED ->
                    open.getFirst().add(new Term(token.text(), token.type() == SqlTokens.Type.QUOTED, List.of()));
                // MySQL and MariaDB run what stands in these.
                case COMMENT -> refuse(Stream.of("/*!", "/*M!").filter(token.text()::startsWith));
            }
        }
        if (open.size() > 1
                || open.getFirst().isEmpty()
                || !open.getFirst().getLast().text.equals(";")) {
            throw new LadleException("A bracket, quote or comment of the SQL is not closed.");
        }
        return open.getFirst();
    }

    private static void add(String word, Deque<List<Term>> open) {
        if (word.equals("(")) {
            open.push(new ArrayList<>());
        } else if (word.equals(")") && open.size() > 1) {
            List<Term> inner = open.pop();
            open.getFirst().add(joined(inner).equals(PLACE) ? inner.getFirst() : new Term("(", false, inner));
        } else {
            open.getFirst().add(new Term(word, word.charAt(0) == '_' || Character.isLetter(word.charAt(0)), List.of()));
        }
    }

    private static Set<String> words(String words) {
        return Set.of(words.split(" ", -1));
    }
}

package dev.ladle.cli.expected;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Says how one step's rows differ from the expected ones, a line each, up to a number that people still read. */
final class Differences {
    private static final int MOST_LINES = 20;
    private static final int MOST_CANDIDATES = 10_000;
    private static final int WIDEST_VALUE = 120;

    private final String step;
    private final List<String> lines = new ArrayList<>();
    private final List<String> fields = new ArrayList<>();

    private Differences(String step) {
        this.step = step;
    }

    static List<String> between(String step, Table expected, Table actual, Setup setup) {
        Differences found = new Differences(step);
        found.compare(expected, actual, setup);
        return found.lines.size() > MOST_LINES ? found.cut() : found.lines;
    }

    private List<String> cut() {
        lines.subList(MOST_LINES, lines.size()).clear();
        say("", "there are more differences");
        return lines;
    }

    private void compare(Table expected, Table actual, Setup setup) {
        if (expected.rows().size() != actual.rows().size()) {
            say("", "expected " + count(expected) + ", actual " + count(actual));
        }
        // A step that gives no rows tells no fields.
        if (expected.rows().isEmpty() || actual.rows().isEmpty()) {
            return;
        }
        if (!expected.columns().equals(actual.columns())) {
            say("", "expected the fields " + expected.columns() + ", actual " + actual.columns());
            return;
        }
        int[] counted = IntStream.range(0, expected.columns().size())
                .filter(i -> !setup.ignores(step, expected.columns().get(i).name()))
                .toArray();
        Arrays.stream(counted).forEach(i -> fields.add(expected.columns().get(i).name()));
        compareRows(select(expected, counted), select(actual, counted), setup.anyOrder());
    }

    private void compareRows(List<List<String>> expected, List<List<String>> actual, boolean anyOrder) {
        List<Integer> missing = unmatched(expected, actual);
        List<Integer> surplus = unmatched(actual, expected);
        if (anyOrder || expected.size() != actual.size()) {
            // Row by row, one lost row would make all later ones differ.
            compareUnmatched(expected, missing, actual, surplus);
            return;
        }
        if (missing.isEmpty() && !expected.equals(actual)) {
            say("", "the rows are the same but in another order; --any-order allows that");
            return;
        }
        for (int row = 0; row < expected.size() && !isFull(); row++) {
            compareValues(row, expected.get(row), actual.get(row));
        }
    }

    private void compareUnmatched(
            List<List<String>> expected, List<Integer> missing, List<List<String>> actual, List<Integer> surplus) {
        for (int i = 0; i < missing.size() && !isFull(); i++) {
            List<String> wanted = expected.get(missing.get(i));
            int nearest = nearest(wanted, actual, surplus);
            if (nearest >= 0) {
                compareValues(missing.get(i), wanted, actual.get(surplus.get(nearest)));
                surplus.subList(nearest, nearest + 1).clear();
            } else {
                say(", row " + (missing.get(i) + 1), "missing " + describe(wanted));
            }
        }
        for (int i = 0; i < surplus.size() && !isFull(); i++) {
            say(", actual row " + (surplus.get(i) + 1), "not expected " + describe(actual.get(surplus.get(i))));
        }
    }

    /** The place among the candidates of the row that is most alike, if at least half of its values are; else -1. */
    private static int nearest(List<String> wanted, List<List<String>> rows, List<Integer> candidates) {
        int nearest = -1;
        long best = (wanted.size() - 1L) / 2;
        for (int i = 0; i < Math.min(candidates.size(), MOST_CANDIDATES); i++) {
            List<String> row = rows.get(candidates.get(i));
            long alike = IntStream.range(0, row.size())
                    .filter(field -> row.get(field).equals(wanted.get(field)))
                    .count();
            if (alike > best) {
                best = alike;
                nearest = i;
            }
        }
        return nearest;
    }

    private void compareValues(int row, List<String> expected, List<String> actual) {
        for (int field = 0; field < fields.size(); field++) {
            String wanted = expected.get(field);
            String got = actual.get(field);
            if (!wanted.equals(got)) {
                int parting = Arrays.mismatch(wanted.toCharArray(), got.toCharArray());
                say(
                        ", row " + (row + 1) + ", field '" + fields.get(field) + "'",
                        "expected " + around(parting, wanted) + ", actual " + around(parting, got));
            }
        }
    }

    /** The positions of the rows that have no equal among the others, each of which counts once. */
    private static List<Integer> unmatched(List<List<String>> rows, List<List<String>> others) {
        Map<List<String>, Integer> left = new HashMap<>();
        others.forEach(row -> left.merge(row, 1, Integer::sum));
        List<Integer> unmatched = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            if (left.merge(rows.get(row), -1, Integer::sum) < 0) {
                unmatched.add(row);
            }
        }
        return unmatched;
    }

    private static List<List<String>> select(Table table, int[] columns) {
        return columns.length == table.columns().size()
                ? table.rows()
                : table.rows().stream()
                        .map(row -> Arrays.stream(columns).mapToObj(row::get).toList())
                        .toList();
    }

    private String describe(List<String> row) {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int field = 0; field < row.size(); field++) {
            text.add(fields.get(field) + "=" + around(0, row.get(field)));
        }
        return text.toString();
    }

    private static String around(int position, String value) {
        int from = position < WIDEST_VALUE ? 0 : position - WIDEST_VALUE / 2;
        int to = Math.min(value.length(), from + WIDEST_VALUE);
        return (from > 0 ? "..." : "") + value.substring(from, to) + (to < value.length() ? "..." : "");
    }

    private static String count(Table table) {
        return table.rows().size() + (table.rows().size() == 1 ? " row" : " rows");
    }

    private boolean isFull() {
        return lines.size() > MOST_LINES;
    }

    private void say(String place, String difference) {
        lines.add("Step '" + step + "'" + place + ": " + difference);
    }
}

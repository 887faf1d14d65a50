package dev.ladle.engine.compare;

import dev.ladle.engine.settings.Form;
import dev.ladle.engine.xml.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Two lists of rows. A row that was edited is known by its first value, which is nearly always its name, or else by its place. */
final class Table {
    private final Sheet.Context context;
    private final String label;
    private final List<Form> forms;
    private final List<Row> before;
    private final List<Row> after;

    /** The cells are those that differ from their defaults. */
    private record Row(Element element, int number, List<Line> cells, List<String> fingerprint) {
        Optional<String> key() {
            return fingerprint.stream()
                    .filter(cell -> cell.startsWith("name="))
                    .findFirst()
                    .or(() -> fingerprint.stream().findFirst());
        }

        String title() {
            return cells.stream()
                    .filter(cell -> cell.label().equalsIgnoreCase("name"))
                    .findFirst()
                    .or(() -> cells.stream().findFirst())
                    .filter(cell -> !cell.label().isEmpty() && cell.verdict() == Verdict.CHANGED)
                    .map(cell -> Line.brief(cell.after()))
                    .orElse("row " + number);
        }

        String summary() {
            return cells.stream()
                    .map(cell -> cell.label().isEmpty() || cell.verdict() == Verdict.ADDED
                            ? cell.after()
                            : cell.label() + ": " + cell.after())
                    .collect(Collectors.joining(", "));
        }
    }

    Table(Sheet.Context context, String label, List<Form> forms, List<Element> before, List<Element> after) {
        this.context = context;
        this.label = label;
        this.forms = forms;
        this.before = rowsOf(before);
        this.after = rowsOf(after);
    }

    /** Of the new side. */
    List<String> fingerprint() {
        return after.stream()
                .map(row -> label.toLowerCase(Locale.ROOT) + row.fingerprint)
                .toList();
    }

    List<Line> lines(boolean ordered) {
        Pairing<Row> pairing = new Pairing<>(before, after)
                .inOrderBy(Row::fingerprint)
                .by(Row::fingerprint)
                .by(Row::key)
                .byPlace();
        Set<Integer> moved = ordered ? pairing.moved() : Set.of();
        List<Line> lines = new ArrayList<>();
        for (Pairing.Pair pair : pairing.pairs()) {
            Row row = pair.after() == Pairing.NONE ? before.get(pair.before()) : after.get(pair.after());
            String title = Line.joined(label, row.title());
            if (pair.before() == Pairing.NONE) {
                lines.add(new Line(Verdict.ADDED, title, "", row.summary()));
            } else if (pair.after() == Pairing.NONE) {
                lines.add(new Line(Verdict.REMOVED, title, row.summary(), ""));
            } else {
                Row old = before.get(pair.before());
                if (moved.contains(pair.before())) {
                    lines.add(new Line(
                            Verdict.CHANGED, Line.joined(title, "position"), "row " + old.number, "row " + row.number));
                }
                lines.addAll(compare(title, old, row));
            }
        }
        return lines;
    }

    private List<Line> compare(String title, Row old, Row now) {
        List<Line> changed = new Sheet(context, forms, old.element, now.element)
                .lines().stream()
                        .filter(Line::differs)
                        .map(cell ->
                                new Line(cell.verdict(), Line.joined(title, cell.label()), cell.before(), cell.after()))
                        .toList();
        return changed.isEmpty() ? List.of(new Line(Verdict.SAME, title, now.summary(), now.summary())) : changed;
    }

    private List<Row> rowsOf(List<Element> elements) {
        List<Row> rows = new ArrayList<>();
        for (Element element : elements) {
            Sheet sheet = new Sheet(context, forms, Sheet.NOTHING, element);
            rows.add(new Row(
                    element,
                    rows.size() + 1,
                    sheet.lines().stream().filter(Line::differs).toList(),
                    sheet.fingerprint()));
        }
        return rows;
    }
}

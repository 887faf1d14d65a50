package dev.ladle.designer.form.model;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cells as spreadsheets exchange them: tabs between columns, and quotes around a cell that needs them. */
final class ClipboardTable {
    private static final Pattern CELL =
            Pattern.compile("\\G(?:\"((?:[^\"]++|\"\")*+)\"|([^\\t\\r\\n]*+))(\\t|\\r\\n?|\\n|\\z)");

    private ClipboardTable() {}

    static String join(List<List<String>> rows) {
        return rows.stream()
                .map(cells -> cells.stream().map(ClipboardTable::quoted).collect(Collectors.joining("\t", "", "\n")))
                .collect(Collectors.joining());
    }

    static List<List<String>> split(String text) {
        List<List<String>> rows = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        Matcher cell = CELL.matcher(text);
        while (cell.find() && (cell.start() < text.length() || !cells.isEmpty())) {
            cells.add(cell.group(1) == null ? cell.group(2) : cell.group(1).replace("\"\"", "\""));
            if (!cell.group(3).equals("\t")) {
                rows.add(List.copyOf(cells));
                cells.clear();
            }
        }
        return rows;
    }

    private static String quoted(String cell) {
        boolean plain = !cell.startsWith("\"") && cell.chars().noneMatch(c -> c == '\t' || c == '\n' || c == '\r');
        return plain ? cell : '"' + cell.replace("\"", "\"\"") + '"';
    }
}

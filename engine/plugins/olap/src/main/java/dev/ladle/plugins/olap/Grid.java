package dev.ladle.plugins.olap;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.step.Output;
import dev.ladle.engine.value.BatchBuilder;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** The answer to a query as rows: first the row's members, then a cell for each column. Only the axes are held. */
final class Grid {
    private static final List<List<Member>> NO_AXIS = List.of(List.of());

    private final Answer answer;
    private final Axis columns;
    private final Axis rows;
    /** That of the cell at whose start the answer stands. */
    private long ordinal = -1;

    Grid(Answer answer, XmlaServer server) throws XMLStreamException {
        this.answer = answer;
        if (answer.enter("Cube").isEmpty()) {
            throw new LadleException("The OLAP server's answer has no cells. The MDX has to be a SELECT.");
        }
        Lineages cube = new Lineages(server, answer.children().getOrDefault("CubeName", ""));
        List<List<List<Member>>> axes = readAxes();
        if (axes.size() > 2) {
            throw new LadleException("The query has " + axes.size() + " axes, and rows can show only two.");
        }
        columns = new Axis(axes.isEmpty() ? NO_AXIS : axes.getFirst(), cube);
        rows = new Axis(axes.size() < 2 ? NO_AXIS : axes.getLast(), cube);
    }

    private List<List<List<Member>>> readAxes() throws XMLStreamException {
        List<List<List<Member>>> axes = new ArrayList<>();
        List<List<Member>> axis = new ArrayList<>();
        List<Member> tuple = new ArrayList<>();
        Map<Member, Member> shared = new HashMap<>();
        while (true) {
            switch (answer.enter("Axis", "Tuple", "Member", "CellData")) {
                case "Axis" -> {
                    axis = new ArrayList<>();
                    if (!answer.attribute("name").equals("SlicerAxis")) {
                        axes.add(axis);
                    }
                }
                case "Tuple" -> {
                    tuple = new ArrayList<>();
                    axis.add(tuple);
                }
                case "Member" -> tuple.add(shared.computeIfAbsent(Member.onAxis(answer.children()), first -> first));
                default -> {
                    return axes;
                }
            }
        }
    }

    Schema fields() {
        List<Field> fields = new ArrayList<>();
        for (int index = 0; index < rows.width() + columns.size(); index++) {
            String heading = index < rows.width() ? "" : heading(columns.at(index - rows.width()));
            fields.add(Field.of(heading.isEmpty() ? "Column" + index : heading, ValueType.STRING));
        }
        return Schema.EMPTY.plus(fields);
    }

    private static String heading(@Nullable Member[] members) {
        StringJoiner heading = new StringJoiner(".");
        for (Member member : members) {
            if (member != null && !member.caption().isEmpty()) {
                heading.add("[" + member.caption() + "]");
            }
        }
        return heading.toString();
    }

    /** Gives the number of rows. As in Kettle, the members with which a row begins as the one above are left empty. */
    long emit(int batchSize, Output out) throws XMLStreamException {
        BatchBuilder batch = new BatchBuilder(fields(), batchSize);
        nextCell();
        @Nullable Member[] above = new Member[rows.width()];
        for (int row = 0; row < rows.size(); row++) {
            @Nullable Member[] members = rows.at(row);
            int firstNew = Arrays.mismatch(above, members);
            for (int place = 0; place < members.length; place++) {
                Member member = members[place];
                batch.column(place).add((member == null || firstNew < 0 || place < firstNew) ? "" : member.caption());
            }
            above = members;
            for (int column = 0; column < columns.size(); column++) {
                boolean isSent = ordinal == (long) row * columns.size() + column;
                batch.column(members.length + column).add(isSent ? takeCell() : "");
            }
            batch.endRow();
            if (batch.size() >= batchSize) {
                out.emit(batch.build());
            }
        }
        if (ordinal != Long.MAX_VALUE) {
            throw new LadleException("The OLAP server gives cell " + ordinal + " out of order, or outside the axes.");
        }
        out.emit(batch.build());
        return rows.size();
    }

    private String takeCell() throws XMLStreamException {
        Map<String, String> cell = answer.children();
        nextCell();
        String text = cell.getOrDefault("FmtValue", "");
        if (text.isEmpty()) {
            return cell.getOrDefault("Value", "");
        }
        // Mondrian's formats may add a style: |1,200|style=red.
        return text.startsWith("|") ? text.split("\\|", -1)[1] : text;
    }

    private void nextCell() throws XMLStreamException {
        try {
            ordinal = answer.enter("Cell").isEmpty() ? Long.MAX_VALUE : Long.parseLong(answer.attribute("CellOrdinal"));
        } catch (NumberFormatException e) {
            throw new LadleException("The OLAP server gives a cell without its number.", e);
        }
    }
}

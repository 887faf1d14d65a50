package dev.ladle.dataservice.plan;

import dev.ladle.dataservice.expression.TermText;
import dev.ladle.dataservice.parse.Statement;
import dev.ladle.engine.value.Field;
import dev.ladle.engine.value.Schema;
import dev.ladle.engine.value.ValueType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;

/** Names the columns that a query leaves unnamed: by their text or, as Pentaho does, {@code SUM(x)} by its column. */
final class ColumnNames {
    private static final Set<String> NAMED_BY_COLUMN = Set.of("SUM", "AVG", "MIN", "MAX");

    private final Set<String> known;
    private final List<Unnamed> unnamed = new ArrayList<>();

    private record Unnamed(String text, String preferred) {}

    /** Looks at the query before validation rewrites it. */
    ColumnNames(Statement statement) {
        known = statement.names();
        for (SqlNode item : items(statement.query())) {
            if (!(item instanceof SqlIdentifier) && item.getKind() != SqlKind.AS) {
                String text = TermText.UNPRINTABLE
                        .matcher(statement.text().textOf(item))
                        .replaceAll("?")
                        .replaceAll("\\s+", " ");
                String preferred = item instanceof SqlCall call
                                && NAMED_BY_COLUMN.contains(call.getOperator().getName())
                                && call.operand(0) instanceof SqlIdentifier column
                        ? column.names.get(column.names.size() - 1)
                        : text;
                unnamed.add(new Unnamed(text, preferred));
            }
        }
    }

    private static List<SqlNode> items(SqlNode query) {
        return switch (query) {
            case SqlSelect select -> select.getSelectList();
            case SqlOrderBy ordered -> items(ordered.query);
            case SqlWith with -> items(with.body);
            case SqlCall operation when operation.isA(SqlKind.SET_QUERY) -> items(operation.operand(0));
            default -> List.of();
        };
    }

    /** A name that is taken becomes {@code name_1}, as elsewhere in Kettle. */
    List<String> of(List<String> calciteNames) {
        List<String> planned = calciteNames.stream().map(this::withoutCounter).toList();
        if (planned.stream().filter(ColumnNames::isGenerated).count() != unnamed.size()) {
            return calciteNames;
        }
        List<String> wanted = Stream.concat(planned.stream(), unnamed.stream().map(Unnamed::preferred))
                .toList();
        Iterator<Unnamed> next = unnamed.iterator();
        List<String> names = new ArrayList<>();
        for (String name : planned) {
            Unnamed column = isGenerated(name) ? next.next() : new Unnamed(name, name);
            names.add(
                    wanted.stream().filter(column.preferred()::equalsIgnoreCase).count() > 1
                            ? column.text()
                            : column.preferred());
        }
        return Schema.EMPTY
                .plus(names.stream().map(name -> Field.of(name, ValueType.NONE)).toList())
                .names();
    }

    /** Calcite adds a digit to a name that is taken. */
    private String withoutCounter(String name) {
        String stem = name;
        while (!known.contains(stem) && stem.matches(".*\\d")) {
            stem = stem.substring(0, stem.length() - 1);
        }
        return known.contains(stem) ? stem : name;
    }

    private static boolean isGenerated(String name) {
        return name.startsWith("EXPR$");
    }
}

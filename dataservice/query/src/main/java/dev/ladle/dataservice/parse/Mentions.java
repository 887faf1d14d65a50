package dev.ladle.dataservice.parse;

import dev.ladle.dataservice.source.Catalog;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.util.SqlBasicVisitor;
import org.jspecify.annotations.Nullable;

/** Collects the tables that a query reads, and every name that may be a column in it. */
final class Mentions extends SqlBasicVisitor<@Nullable Void> {
    private final Catalog available;
    private final Set<String> tables = new LinkedHashSet<>();
    private final Set<String> columns = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> aliases = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    Mentions(Catalog available) {
        this.available = available;
    }

    Set<String> tables() {
        return tables;
    }

    boolean isColumn(String name) {
        return columns.contains(name);
    }

    Set<String> names() {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names.addAll(columns);
        names.addAll(aliases);
        return names;
    }

    @Override
    public @Nullable Void visit(SqlCall call) {
        switch (call) {
            case SqlSelect select -> {
                table(select.getFrom());
                aliases(select.getSelectList().stream()
                        .filter(item -> item.getKind() == SqlKind.AS)
                        .map(as -> ((SqlCall) as).<SqlNode>operand(1))
                        .toList());
            }
            case SqlJoin join -> {
                table(join.getLeft());
                table(join.getRight());
            }
            case SqlWithItem item when item.columnList != null -> aliases(item.columnList);
            case SqlCall as
            when as.getKind() == SqlKind.AS -> aliases(as.getOperandList().subList(2, as.operandCount()));
            default -> {}
        }
        return super.visit(call);
    }

    private void aliases(List<SqlNode> names) {
        names.forEach(name -> aliases.add(((SqlIdentifier) name).getSimple()));
    }

    private void table(@Nullable SqlNode from) {
        if (from != null && SqlUtil.stripAs(from) instanceof SqlIdentifier name && name.isSimple()) {
            if (name.getSimple().equalsIgnoreCase(Statement.DUAL)) {
                columns.add("DUMMY");
            }
            available
                    .find(name.getSimple())
                    .filter(service -> tables.add(service.name()))
                    .ifPresent(service -> columns.addAll(service.schema().names()));
        }
    }
}

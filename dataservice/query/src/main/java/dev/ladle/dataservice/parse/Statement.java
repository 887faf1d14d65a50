package dev.ladle.dataservice.parse;

import dev.ladle.dataservice.source.Catalog;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.util.SqlShuttle;
import org.jspecify.annotations.Nullable;

/**
 * A parsed query, ready for Calcite's validator.
 *
 * @param parameters those that it sets with {@code PARAMETER('name') = 'value'}
 * @param tables those that it names, as they spell themselves
 * @param names the columns of those tables, and the aliases that it makes
 */
public record Statement(
        SqlNode query, StandardText text, Map<String, String> parameters, Set<String> tables, Set<String> names) {
    /** The table of one row that every catalog has. */
    public static final String DUAL = "dual";

    public static Statement parse(String sql, List<? extends @Nullable Object> arguments, Catalog available) {
        Dialect dialect = new Dialect(sql, available.names(), arguments);
        StandardText text = dialect.respell();
        if (Stream.of("SELECT", "WITH", "VALUES", "(").noneMatch(dialect.first()::is)) {
            throw text.error(dialect.first(), "A query starts with SELECT or WITH. Data services are read-only.");
        }
        SqlNode parsed = text.parse(true);
        Mentions mentions = new Mentions(available);
        parsed.accept(mentions);
        if ((parsed instanceof SqlOrderBy ordered ? ordered.query : parsed) instanceof SqlSelect select) {
            complete(select, mentions);
        }
        Set<String> names = mentions.names();
        LibraryCalls calls = new LibraryCalls(
                text,
                name -> name.isSimple()
                        && text.token(name.getParserPosition().getLineNum()).type() == Token.Type.QUOTED_NAME
                        && !names.contains(name.getSimple()));
        return new Statement(calls.copy(parsed), text, dialect.parameters(), mentions.tables(), names);
    }

    /** Pentaho's driver sends {@code SELECT *} to test a connection, and its WHERE may name an alias of the SELECT. */
    private static void complete(SqlSelect select, Mentions mentions) {
        if (select.getFrom() == null
                && select.getSelectList().getFirst() instanceof SqlIdentifier name
                && name.isStar()) {
            select.setFrom(new SqlIdentifier(DUAL, name.getParserPosition()));
        }
        SqlNode where = select.getWhere();
        if (where == null
                || select.getFrom() == null
                || !(SqlUtil.stripAs(select.getFrom()) instanceof SqlIdentifier)) {
            return;
        }
        Map<String, SqlNode> aliased = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (SqlNode item : select.getSelectList()) {
            if (item.getKind() == SqlKind.AS && item instanceof SqlCall as) {
                aliased.putIfAbsent(as.<SqlIdentifier>operand(1).getSimple(), as.operand(0));
            }
        }
        aliased.keySet().removeIf(mentions::isColumn);
        select.setWhere(where.accept(new SqlShuttle() {
            @Override
            public SqlNode visit(SqlIdentifier name) {
                return name.isSimple() ? aliased.getOrDefault(name.getSimple(), name) : name;
            }

            @Override
            public @Nullable SqlNode visit(SqlCall call) {
                return call.isA(SqlKind.QUERY) ? call : super.visit(call);
            }
        }));
    }
}

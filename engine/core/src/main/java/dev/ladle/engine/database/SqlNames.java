package dev.ladle.engine.database;

import dev.ladle.engine.variable.Variables;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes the names of tables and columns into SQL, by a connection's rules. No name can become more than a name. */
public final class SqlNames {
    private static final String PLAIN_NAME = "[\\p{L}_][\\p{L}\\p{N}_$#]*";
    private static final String ANY_NAME = "(?:" + PLAIN_NAME + "|\"[^\"]+\"|`[^`]+`|\\[[^\\]]+])";
    private static final Pattern PLAIN = Pattern.compile(PLAIN_NAME);
    private static final Pattern PART = Pattern.compile(ANY_NAME);
    private static final Pattern QUOTED_BY_USER =
            Pattern.compile("(?=.*[\"`\\[])" + ANY_NAME + "(?:\\." + ANY_NAME + "){0,3}");

    /** Words that are no names in most of the databases where quoting fixes a name's case. */
    private static final Set<String> RESERVED = Set.of("""
            ALL AND ANY AS ASC BETWEEN BOTH BY CASE CAST CHECK COLUMN CONSTRAINT CREATE CROSS CURRENT_DATE CURRENT_TIME \
            CURRENT_TIMESTAMP CURRENT_USER DATE DAY DEFAULT DELETE DESC DISTINCT DROP ELSE END EXCEPT EXISTS FALSE FETCH FOR \
            FOREIGN FROM FULL GRANT GROUP HAVING HOUR IN INNER INSERT INTERSECT INTERVAL INTO IS JOIN KEY LEFT LEVEL LIKE \
            LIMIT MINUTE MONTH NATURAL NOT NULL NUMBER OFFSET ON ONLY OR ORDER OUTER PRIMARY REFERENCES RIGHT ROW SECOND \
            SELECT SET SIZE SOME TABLE THEN TO TRUE UNION UNIQUE UPDATE USER USING VALUE VALUES WHEN WHERE WINDOW WITH YEAR\
            """.split(" ", -1));

    private final Dialect dialect;
    private final DatabaseConnection.Advanced rules;
    private final String preferredSchema;

    SqlNames(Dialect dialect, DatabaseConnection.Advanced rules, Variables variables) {
        this.dialect = dialect;
        this.rules = rules;
        this.preferredSchema = variables.expand(rules.preferredSchema());
    }

    /** Connects to nothing. */
    public static SqlNames of(DatabaseConnection connection, Variables variables) {
        return new SqlNames(Address.of(connection, variables).dialect(), connection.advanced(), variables);
    }

    public Dialect dialect() {
        return dialect;
    }

    /** A name from a step's settings as the database lists it, if it was created by these rules. */
    public String stored(String name) {
        String written = name(name);
        if (PLAIN.matcher(written).matches()) {
            return dialect.folding.apply(written);
        }
        String close = written.substring(written.length() - 1);
        return written.substring(1, written.length() - 1).replace(close + close, close);
    }

    /** A name from a step's settings, which may already be quoted. */
    public String name(String name) {
        if (!QUOTED_BY_USER.matcher(name).matches()) {
            return literalName(name);
        }
        return PART.matcher(forced(name))
                .results()
                .map(MatchResult::group)
                .map(part -> PLAIN.matcher(part).matches()
                        ? literalName(part)
                        : dialect.quote(part.substring(1, part.length() - 1)))
                .collect(Collectors.joining("."));
    }

    /** A table or sequence from a step's settings. An empty schema means the preferred one. */
    public String table(String schema, String table) {
        return qualifier(schema) + name(table);
    }

    /** A table whose name comes from a row: all of it is the name. */
    public String tableFromData(String schema, String table) {
        return qualifier(schema) + literalName(table);
    }

    /** A column of a table that has the given ones. A table's names may be in another case than the step's. */
    String column(String name, List<String> existing) {
        String wanted = forced(name);
        String folded = dialect.folding.apply(wanted);
        if (existing.contains(folded) && !(needsQuotes(wanted) && existing.contains(wanted))) {
            return dialect.quote(folded);
        }
        return existing.contains(wanted) ? dialect.quote(wanted) : name(name);
    }

    /** As {@link #name}, for SQL that people read: with no quotes that it can do without. */
    String readable(String name) {
        return needsQuotes(name) ? name(name) : forced(name);
    }

    String readableTable(String schema, String table) {
        String chosen = schemaOrPreferred(schema);
        return (chosen.isEmpty() ? "" : readable(chosen) + ".") + readable(table);
    }

    /** A name that the database has listed, in quotes only if it would mean another without. */
    String listed(String name) {
        return needsQuotes(name) || !dialect.folding.apply(name).equals(name) ? dialect.quote(name) : name;
    }

    public String schemaOrPreferred(String schema) {
        return schema.isEmpty() ? preferredSchema : schema;
    }

    String qualifier(String schema) {
        String chosen = schemaOrPreferred(schema);
        return chosen.isEmpty() ? "" : name(chosen) + (rules.doubleDot() && dialect == Dialect.SQL_SERVER ? ".." : ".");
    }

    private String literalName(String name) {
        String forced = forced(name);
        if (isReserved(forced) && !rules.preserveReservedCase()) {
            return dialect.quote(dialect.folding.apply(forced));
        }
        if (needsQuotes(forced)) {
            return dialect.quote(forced);
        }
        // Quoted in the case that the database would give it, a name means the same and can be no reserved word.
        return dialect.hasFixedFolding(forced) ? dialect.quote(dialect.folding.apply(forced)) : forced;
    }

    private boolean needsQuotes(String name) {
        return rules.quoteAll() || isReserved(name) || !PLAIN.matcher(name).matches();
    }

    private static boolean isReserved(String name) {
        return RESERVED.contains(name.toUpperCase(Locale.ROOT));
    }

    private String forced(String name) {
        if (rules.lowerCase()) {
            return name.toLowerCase(Locale.ROOT);
        }
        return rules.upperCase() ? name.toUpperCase(Locale.ROOT) : name;
    }
}

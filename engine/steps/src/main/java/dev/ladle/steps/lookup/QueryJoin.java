package dev.ladle.steps.lookup;

import dev.ladle.engine.database.Database;
import dev.ladle.engine.database.JoinedQueries;
import dev.ladle.engine.database.SqlText;
import dev.ladle.engine.step.Environment;
import dev.ladle.engine.step.Setting;

/** How a step joins each row to the rows of a query. Nest it with an empty tag. */
public record QueryJoin(
        @Setting(tag = "rowlimit", label = "Number of rows to return", help = "For each row; 0 for all.")
        int limit,

        @Setting(tag = "outer_join", label = "Outer join", help = "A row that finds nothing goes on, with nulls.")
        boolean outer,

        @Setting(tag = "replace_vars", label = "Replace variables in the SQL")
        boolean expandsVariables) {

    SqlText text(String sql, Database database, Environment environment) {
        return expandsVariables ? SqlText.expand(sql, environment.variables(), database.dialect()) : SqlText.plain(sql);
    }

    JoinedQueries.Options options(boolean reuses, String errorCode) {
        return new JoinedQueries.Options(Math.max(limit, 0), outer, reuses, errorCode);
    }
}
